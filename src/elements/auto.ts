import { GAME_NAMES } from "../games/list.ts";
import { defineTag } from "./define.ts";

export type { Attribute } from "../shell/attributes.ts";
export type { ArcadeElement, ArcadeEventMap, Status } from "../shell/element-types.ts";
export type { ArcadeTags } from "./define.ts";

for (const name of GAME_NAMES) defineTag(name);
