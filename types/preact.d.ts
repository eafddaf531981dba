import type { JSX } from "preact";
import type { ArcadeElement, Listeners, Settings, Tag } from "./props.js";

export type ArcadeProps = Omit<JSX.HTMLAttributes<ArcadeElement>, keyof Settings> &
  Settings &
  Listeners;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Record<Tag, ArcadeProps> {}
  }
}
