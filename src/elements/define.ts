import type { GameName } from "../games/list.ts";
import { defineElement, type Mount } from "../shell/element.ts";
import type { ArcadeElement } from "../shell/element-types.ts";

export type ArcadeTags = { [Name in GameName as `arcade-${Name}`]: ArcadeElement };

declare global {
  interface HTMLElementTagNameMap extends ArcadeTags {}
}

/** Registers a game's tag. The game itself is fetched when a tag needs it. */
export function defineTag(name: GameName): void {
  defineElement(name, async (): Promise<Mount> => (await import(`./tags/${name}.ts`)).mount);
}
