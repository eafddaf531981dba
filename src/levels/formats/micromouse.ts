import { neighbours, parseGrid } from "../../core/grid.ts";
import { FLAG, findFlags, PATH, parseMaze, WALL } from "../../games/maze/level.ts";
import { flood } from "../../games/maze/solve.ts";
import { type Level, textOf } from "../level.ts";
import { LIMITS } from "../limits.ts";
import { LevelError } from "../problems.ts";
import { Source, type Span, signAt, spansIn } from "../source.ts";

// A micromouse maze has thin walls. Here every post, wall and cell becomes a square of its own,
// so W × H cells make a grid of 2W + 1 by 2H + 1, and a move between cells is two steps.

/** What may come before the grid's first post: a title, or nothing. */
const OPENING = /^\s*(?:(?:#+(?!#)|name:|title:)([^\n]*)\n\s*)?(?=[o+](?:---| {3})[o+])/i;

export const isMicromouse = (text: string): boolean => OPENING.test(text);

/** The lines of the grid, which ends at the first line that begins with neither a post nor a wall. */
function gridLines(source: Source, at: number): Span[] {
  const lines: Span[] = [];
  let end = 0;
  for (const line of spansIn({ text: source.text.slice(at), at }, /\S[^\n]*/g)) {
    const isParted = lines.length && source.text.slice(end, line.at).split("\n").length > 2;
    if (isParted || !/^[o+|]/.test(line.text)) {
      // What follows is a note, unless it is more maze: that must not be lost in silence.
      const rest = source.text.slice(line.at).search(/[o+]---[o+]/);
      if (rest >= 0) throw source.refusal(line.at, "afterMaze");
      break;
    }
    end = line.at + line.text.length;
    if (lines.push({ text: line.text.trimEnd(), at: line.at }) > LIMITS.side) {
      throw source.refusal(line.at, "tooLarge", { most: LIMITS.side });
    }
  }
  return lines;
}

/** What may stand at a square of the grid. A wall comes first. */
function choicesAt(row: number, column: number): string[] {
  if (row % 2) return column % 2 ? ["   ", " S ", " G "] : ["|", " "];
  return column % 2 ? ["---", "   "] : ["o", "+"];
}

/** Each square's text, in reading order. */
function readSquares(source: Source, lines: Span[], width: number): Span[] {
  return lines.flatMap(({ text, at }, row) => {
    if (text.length !== width) {
      const values = { count: text.length, wanted: width };
      throw source.refusal(at + Math.min(width, text.length), "raggedLine", values);
    }
    return Array.from({ length: (width + 1) / 2 }, (_, column) => {
      const start = column * 2 - (column % 2);
      const square = text.slice(start, start + (column % 2 ? 3 : 1));
      const choices = choicesAt(row, column);
      if (choices.includes(square)) return { text: square, at: at + start };
      const wrong = Math.max(
        0,
        [...square].findIndex((sign, index) => choices.every((choice) => choice[index] !== sign)),
      );
      const allowed = choices.map((choice) => `"${choice}"`).join(", ");
      throw source.refusal(at + start + wrong, "unknownSign", {
        sign: signAt(square, wrong),
        row: row + 1,
        allowed,
      });
    });
  });
}

/** The one or two middle cells along a side of `squares` squares. */
const middles = (squares: number): number[] => {
  const half = (squares - 1) / 2;
  return half % 2 ? [half] : [half - 1, half + 1];
};

/** Makes one flag of the goal cells: the open sides between them, and the posts that stand free. */
function joinGoals(cells: number[], columns: number, goals: number[]): void {
  const isGoal = new Set(goals);
  const isOpen = (cell: number) => cells[cell] !== WALL;
  for (const goal of goals) {
    cells[goal] = FLAG;
    for (const step of [1, columns]) {
      if (isGoal.has(goal + step * 2) && isOpen(goal + step)) cells[goal + step] = FLAG;
    }
  }
  const size = { columns, rows: cells.length / columns };
  for (const goal of goals) {
    const post = goal + columns + 1;
    if (neighbours(size, post).every((side) => cells[side] === FLAG)) cells[post] = FLAG;
  }
}

/** Walls can part the goal cells. The part that the start reaches first stays a flag. */
function keepNearestGoal(cells: number[], columns: number, start: number): void {
  const grid = { cells, columns, rows: cells.length / columns };
  const parts = findFlags(grid);
  if (parts.length < 2) return;
  const nearest =
    [...flood(grid, [start]).keys()].find((cell) => cells[cell] === FLAG) ?? cells.indexOf(FLAG);
  for (const part of parts)
    if (!part.includes(nearest)) for (const cell of part) cells[cell] = PATH;
}

export function readMicromouse(source: Source): Level {
  const [opening = "", title] = OPENING.exec(source.text) ?? [];
  const name = title && source.label({ text: title, at: opening.indexOf(title) });
  const lines = gridLines(source, opening.length);
  const [first, last] = [lines[0], lines.at(-1)] as [Span, Span];
  const rows = lines.length;
  const columns = 2 * Math.floor((first.text.length - 1) / 4) + 1;
  if (columns > LIMITS.side) throw source.refusal(first.at, "tooLarge", { most: LIMITS.side });
  const squares = readSquares(source, lines, columns * 2 - 1);
  if (rows < 3 || rows % 2 === 0) throw source.refusal(last.at + last.text.length, "cutOff");

  const cells: number[] = squares.map(({ text }) => (/[-o+|]/.test(text) ? WALL : PATH));
  const size = { columns, rows };
  const gap = squares.find((_, cell) => cells[cell] !== WALL && neighbours(size, cell).length < 4);
  if (gap) throw source.refusal(gap.at, "openBoundary");

  const marked = (mark: string) =>
    [...squares.keys()].filter((cell) => squares[cell]?.text[1] === mark);
  const [start = (rows - 2) * columns + 1, second] = marked("S");
  if (second) throw source.refusal(squares[second]?.at ?? 0, "secondStart");
  const goals = marked("G");
  if (!goals.length) {
    for (const row of middles(rows))
      goals.push(...middles(columns).map((column) => row * columns + column));
  }
  if (goals.includes(start)) throw source.refusal(squares[start]?.at ?? 0, "startIsGoal");

  joinGoals(cells, columns, goals);
  keepNearestGoal(cells, columns, start);
  cells[start] = FLAG;
  return {
    text: textOf(cells.join("").match(new RegExp(`.{${columns}}`, "g")) ?? []),
    ...(name && { name }),
  };
}

/** Writes a maze that has the shape which `readMicromouse` gives, and refuses any other. */
export function writeMicromouse({ text }: Level): string {
  const { cells, columns, rows } = parseGrid(text);
  const start = parseMaze(text).flags.findLast((flag) => flag.length === 1)?.[0];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const cell = row * columns + column;
      const [wall, open] = choicesAt(row, column);
      if (row % 2 && column % 2)
        return cell === start ? " S " : cells[cell] === FLAG ? " G " : "   ";
      return cells[cell] === WALL || open === "+" ? wall : open;
    }).join(""),
  );
  const written = `${lines.join("\n")}\n`;
  try {
    if (isMicromouse(written) && readMicromouse(new Source(written)).text === text) return written;
  } catch {
    // Whatever the reader objects to, the cause is the maze's shape.
  }
  throw new LevelError({ code: "notMicromouse" });
}
