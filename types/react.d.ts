import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ArcadeElement, Listeners, Settings, Tag } from "./props.js";

export type ArcadeProps = DetailedHTMLProps<HTMLAttributes<ArcadeElement>, ArcadeElement> &
  Settings &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Record<Tag, ArcadeProps> {}
  }
}
