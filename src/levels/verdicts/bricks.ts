import { isBreakable } from "../../games/breakout/campaign/characters.ts";
import { bricksInReach } from "../../games/breakout/campaign/reach.ts";
import { layersOf } from "../formats/bricks.ts";
import { gridOf } from "../grid.ts";
import { adviceOn, type Verdict } from "./verdict.ts";

/** Bricks behind walls are only advice: once no other is left, the campaign helps the player to them. */
export function judgeBricks(text: string): Verdict {
  const grid = gridOf(layersOf(text).bricks);
  const reached = new Set(bricksInReach(grid, /[E#@]/));
  const isSealed = (cell: number) => isBreakable(grid.cells[cell] ?? "") && !reached.has(cell);
  return adviceOn("sealedBricks", [...grid.cells.keys()].filter(isSealed));
}
