import { parseGrid } from "../core/grid.ts";
import { SetupError } from "../core/setup.ts";
import { findFlags } from "../games/maze/level.ts";

export const MAX_SIDE = 512;

/** Reads rows of digits, each ended by `|` or a line end, into the form that rules take. */
function readRows(text: string, digits: string): string {
  const rows = text.replace(/[^\S\r\n]/g, "").match(/[^|\r\n]+/g) ?? [];
  const columns = rows[0]?.length ?? 0;
  if (!columns || Math.max(columns, rows.length) > MAX_SIDE) {
    throw new SetupError(`A level needs 1 to ${MAX_SIDE} rows and columns.`);
  }
  for (const [index, row] of rows.entries()) {
    const place = `Level row ${index + 1}`;
    const column = [...row].findIndex((sign) => !digits.includes(sign));
    if (column >= 0) {
      const allowed = [...digits].join(", ");
      throw new SetupError(
        `${place}, column ${column + 1}: unknown "${[...row][column]}". Use ${allowed}.`,
      );
    }
    if (row.length !== columns) {
      throw new SetupError(`${place} has ${row.length} cells, but row 1 has ${columns}.`);
    }
  }
  return `${rows.join("|")}|`;
}

/** Checks a level for a game, and returns it in the form that its rules take. */
export function readLevel(text: string, game: string): string {
  if (game === "blocks") {
    const map = readRows(text, "01");
    if (map.includes("1")) return map;
    throw new SetupError("The level has no block (1) to break.");
  }
  if (game !== "maze") throw new SetupError(`This mode of ${game} takes no level.`);
  const maze = readRows(text, "013");
  const { length } = findFlags(parseGrid(maze));
  if (length === 2) return maze;
  throw new SetupError(`A maze level needs exactly two flags (0), but this has ${length}.`);
}
