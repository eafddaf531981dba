import { SetupError } from "../../../core/setup.ts";
import type { GameName } from "../../../games/list.ts";
import { findLack } from "../../../levels/flaws.ts";
import { judgeLevel } from "../../../levels/judge.ts";
import type { Level } from "../../../levels/level.ts";
import { describeProblem } from "../../../levels/problems.ts";
import { readPack } from "../../../levels/read.ts";

export { checkMode } from "../../../levels/read.ts";
export { addCaption } from "./caption.ts";

/** What an element plays of a pack. */
export interface Playlist {
  levels: Level[];
  /** The places, from 1, of the levels that cannot be won. */
  leftOut: number[];
  /** The only level cannot be won. It is played all the same, as its maker may be trying it. */
  isUnwinnable?: boolean;
}

export function readPlaylist(text: string, game: GameName): Playlist {
  const { levels, warnings } = readPack(text, { game });
  const warn = (message: string) => console.warn(`<arcade-${game}>: ${message}`);
  for (const warning of warnings) warn(describeProblem(warning));

  const reasons = new Map<number, string>();
  for (const [index, level] of levels.entries()) {
    const { fault } = judgeLevel(game, level.text, false);
    if (!fault) continue;
    reasons.set(index + 1, describeProblem(fault));
    warn(`Level ${index + 1}: ${describeProblem(fault)}`);
  }

  const kept = levels.filter((_, index) => !reasons.has(index + 1));
  if (kept.length) return { levels: kept, leftOut: [...reasons.keys()] };
  if (levels.length > 1) throw new SetupError(`No level can be won. Level 1: ${reasons.get(1)}`);
  if (levels.some((level) => findLack(game, level.text))) throw new SetupError(reasons.get(1));
  return { levels, leftOut: [], isUnwinnable: true };
}
