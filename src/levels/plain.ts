import { parseMaze } from "../games/maze/level.ts";
import { shortestPath } from "../games/maze/solve.ts";
import { textOf } from "./level.ts";
import { LIMITS } from "./limits.ts";

/**
 * Knows the commonest input by sight: one tidy digit level that can be won. It saves a page
 * from fetching the reader, which gets everything else and would give the same result for this.
 */
export function readPlain(text: string, game: string): string | undefined {
  const rows = text
    .trim()
    .replace(/\|$/, "")
    .split(text.includes("|") ? "|" : /\r?\n */, LIMITS.side + 1);
  const columns = rows[0]?.length ?? 0;
  const digits = game === "maze" ? /^[013]+$/ : /^[01]+$/;
  const isTidy = rows.every((row) => row.length === columns && digits.test(row));
  if (!isTidy || Math.max(columns, rows.length) > LIMITS.side) return;

  const level = textOf(rows);
  if (game === "blocks" && level.includes("1")) return level;
  if (game !== "maze") return;
  const maze = parseMaze(level);
  if (maze.flags.length === 2 && shortestPath(maze)) return level;
}
