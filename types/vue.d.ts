import type { HTMLAttributes, PublicProps } from "vue";
import type { ArcadeElement, ArcadeEventMap, Settings, Tag } from "./props.js";

/** Vue's tools read `@arcade-end` as `onArcadeEnd`. */
type Listeners = {
  [Type in keyof ArcadeEventMap as Type extends `arcade-${infer Name}`
    ? `onArcade${Capitalize<Name>}`
    : never]?: (event: ArcadeEventMap[Type]) => void;
};

export type ArcadeProps = HTMLAttributes & PublicProps & Settings & Listeners;

declare module "vue" {
  interface GlobalComponents
    extends Record<Tag, new () => ArcadeElement & { $props: ArcadeProps }> {}
}
