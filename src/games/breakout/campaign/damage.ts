import { inset, overlap } from "../../../core/geometry.ts";
import { eachCellIn } from "../../../core/grid.ts";
import { roll } from "../../../core/random.ts";
import type { Report } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { brickBox } from "../../bricks/state.ts";
import { tinted } from "../../effects/tint.ts";
import { dropFrom } from "./bonuses.ts";
import { isBreakable, WEAKER } from "./characters.ts";
import { colourOf } from "./colours.ts";
import type { CampaignState } from "./state.ts";

export const COMBO_GAP = 2 * SECOND;
export const HEALING_TIME = 4 * SECOND;
const MAX_MULTIPLIER = 10;
const HEALED: Record<string, string> = { x: "y", y: "z" };

/** Visits a cell and the eight around it. */
function eachAround({ bricks }: CampaignState, cell: number, visit: (index: number) => void) {
  eachCellIn(bricks, bricks.first, inset(brickBox(bricks, cell), -1), visit);
}

/** Fills the gaps around a seed, but for those that a ball or a shot is in. */
function sprout(state: CampaignState, seed: number, report: Report): void {
  const { bricks, balls, shots } = state;
  eachAround(state, seed, (cell) => {
    const box = brickBox(bricks, cell);
    const isTaken = [...balls, ...shots].some((ball) => {
      const { x, y } = overlap(ball, box);
      return x >= 0 && y >= 0;
    });
    if (cell === seed || bricks.cells[cell] || isTaken) return;
    bricks.cells[cell] = "FGHIJK".charAt(roll(state, 6));
    state.standing++;
    report("change", box);
  });
}

/** Takes a brick away, whatever hits it has left. */
export function shatter(state: CampaignState, cell: number, report: Report): void {
  const { cells } = state.bricks;
  const brick = cells[cell] ?? "";
  const box = brickBox(state.bricks, cell);
  cells[cell] = "";
  delete state.healing[cell];
  if (isBreakable(brick)) state.standing--;
  state.score += 50 * Math.min(++state.combo, MAX_MULTIPLIER);
  state.brokeAt = state.clock;
  report("break", tinted(box, colourOf(brick)));
  dropFrom(state, cell, box);
  if (brick === "*") state.blasts.push(cell);
  if (brick === "!") sprout(state, cell, report);
}

/** Sets a brick that is still standing, and starts its healing if it is damaged moss. */
export function setBrick(state: CampaignState, cell: number, brick: string): void {
  state.bricks.cells[cell] = brick;
  if (HEALED[brick]) state.healing[cell] = state.clock + HEALING_TIME;
  else delete state.healing[cell];
}

/** One hit on a breakable brick. */
export function damage(state: CampaignState, cell: number, report: Report): void {
  const weaker = WEAKER[state.bricks.cells[cell] ?? ""];
  if (weaker) {
    setBrick(state, cell, weaker);
    state.score += 10;
    report("hit", tinted(brickBox(state.bricks, cell), colourOf(weaker)));
  } else shatter(state, cell, report);
}

/** Takes each explosion one ring further, so that a chain of bombs is seen to run. */
export function spreadBlasts(state: CampaignState, report: Report): void {
  for (const centre of state.blasts.splice(0)) {
    eachAround(state, centre, (cell) => {
      if (isBreakable(state.bricks.cells[cell] ?? "")) shatter(state, cell, report);
    });
  }
}

export function healMoss(state: CampaignState, report: Report): void {
  for (const [key, due] of Object.entries(state.healing)) {
    if (due > state.clock) continue;
    const cell = Number(key);
    setBrick(state, cell, HEALED[state.bricks.cells[cell] ?? ""] ?? "");
    report("change", brickBox(state.bricks, cell));
  }
}
