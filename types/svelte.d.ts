import type { HTMLAttributes } from "svelte/elements";
import type { ArcadeElement, Listeners, Settings, Tag } from "./props.js";

export type ArcadeProps = HTMLAttributes<ArcadeElement> & Settings & Listeners;

declare module "svelte/elements" {
  interface SvelteHTMLElements extends Record<Tag, ArcadeProps> {}
}
