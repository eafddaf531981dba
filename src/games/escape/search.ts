import { BOT_FRAME } from "../../core/bot.ts";
import { type Box, centreOf, inset, overlap, type Point } from "../../core/geometry.ts";
import type { Rules } from "../../core/rules.ts";
import { FIELD } from "./blocks.ts";
import { BORDER, type EscapeState } from "./rules.ts";

/** The steps that a hand may take in one frame, the calmest first. */
const STEPS = [0, 10, -10, 30, -30]
  .flatMap((x, _, all) => all.map((y) => ({ x, y })))
  .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y));

/** The smallest box around two boxes. */
function span(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** For each coming frame, all the room that each block takes up during it. */
export function forecastDangers<S extends EscapeState>(
  rules: Rules<S>,
  now: Readonly<S>,
  frames: number,
): Box[][] {
  // The real rules move the blocks, in a copy of the game whose square is out of their way.
  const state: S = JSON.parse(JSON.stringify(now));
  state.square.x = -FIELD * 10;
  return Array.from({ length: frames }, () => {
    let dangers = state.blocks.map((block) => inset(block, -1));
    for (let unit = 0; unit < BOT_FRAME; unit++) {
      state.time++;
      rules.tick(state, () => {});
      dangers = state.blocks.map((block, index) => span(block, dangers[index] ?? block));
    }
    return dangers;
  });
}

function isSafe(path: Box, dangers: Box[]): boolean {
  const { x, y, width, height } = path;
  if (Math.min(x, y) <= BORDER || Math.max(x + width, y + height) >= FIELD - BORDER) return false;
  return dangers.every((danger) => {
    const shared = overlap(path, danger);
    return shared.x < 0 || shared.y < 0;
  });
}

/**
 * Where the square's centre should be in each coming frame: a way through all the dangers,
 * or else the one that lasts longest. The search is depth first and never tries a place twice.
 */
export function searchEscape(square: Box, dangers: Box[][]): Point[] {
  const tried = new Set<number>();
  const way: Box[] = [];
  let longest: Box[] = [];

  function goOn(from: Box): boolean {
    if (way.length > longest.length) longest = [...way];
    const present = dangers[way.length];
    if (!present) return true;
    return STEPS.some(({ x, y }) => {
      const to = { x: from.x + x, y: from.y + y, width: from.width, height: from.height };
      const key = (way.length * FIELD + to.y) * FIELD + to.x;
      if (tried.has(key) || !isSafe(span(from, to), present)) return false;
      tried.add(key);
      way.push(to);
      if (goOn(to)) return true;
      way.pop();
      return false;
    });
  }
  goOn(square);
  return longest.map(centreOf);
}
