import type {
  ArcadeElement,
  ArcadeEventMap,
  ArcadeTags,
  Attribute,
} from "../dist/types/elements/auto.js";

export type { ArcadeElement, ArcadeEventMap };

export type Tag = keyof ArcadeTags;

/** What a template may set on a game. */
export type Settings = {
  [Name in keyof Pick<ArcadeElement, Attribute>]?: ArcadeElement[Name] | undefined;
};

/** React, Preact and Svelte all listen for `arcade-end` when given `onarcade-end`. */
export type Listeners = {
  [Type in keyof ArcadeEventMap as `on${Type}`]?:
    | ((event: ArcadeEventMap[Type]) => void)
    | undefined;
};
