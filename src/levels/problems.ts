import { SetupError } from "../core/setup.ts";

/** All that the reader and the verdicts can say. The editor translates these by key. */
export const PROBLEM_TEXTS = {
  place: "Line {line}, column {column}: {cause}",
  placeInPack: "Level {level}, line {line}, column {column}: {cause}",

  empty: "There is no level in this text.",
  tooLong: "A level file can have at most {most} MB.",
  tooManyLevels: "A pack can hold at most {most} levels.",
  tooLarge: "A level can have at most {most} rows and {most} columns.",
  notText: "This is not a text file. Save the level as plain text in UTF-8.",
  unknownFormat: 'No level format begins with "{sign}". If this is a title, put "Name:" before it.',
  unknownGame: 'Unknown game "{name}". Use {allowed}.',
  otherGame: "This is a level for {found}, not for {wanted}.",
  otherMode: 'This level needs the mode {allowed}, not "{mode}".',
  notOne: "One level was expected, but this is a pack of {count}.",
  noRows: "No rows follow this heading.",
  unknownSign: 'Unknown character "{sign}" in row {row}. Use {allowed}.',
  emptyCell: "A cell in row {row} is left blank.",
  ragged: "Row {row} has {count} {count:cell|cells}, but needs {wanted}.",
  raggedSpaces:
    'Row {row} has {count} {count:cell|cells}, but needs {wanted}. Spaces do not count: write "." for floor or an empty cell.',
  strayInScript: '"{sign}" lies outside any row.',
  unclosed: "A bracket or quote is not closed. Is the text cut off?",
  expected: 'Expected "{wanted}".',
  cutOff: "The text ends in the middle of a level.",
  brickRows: "A Breakout level has up to 18 rows, or 36 with its bonuses, but this has {count}.",
  blockNumbers: "A block is six whole numbers: x, y, width, height, dx, dy.",
  blockRange: "A block's {field} must be from {least} to {most}, but is {value}.",
  tooManyBlocks: "A level can have at most {most} blocks.",
  raggedLine: "This line has {count} {count:character|characters}, but needs {wanted}.",
  openBoundary: "The outer wall has a gap.",
  afterMaze:
    "The maze ends before this line, but more walls follow. A micromouse file holds one maze.",
  secondStart: "A maze has only one start (S).",
  startIsGoal: "The start is also a goal. Mark them with S and G.",
  notMicromouse:
    "Only a maze of single cells and thin walls, with a one-cell flag, can be written as micromouse.",
  flags: "A maze level needs exactly two flags (0), but this has {count}.",
  heads: "A Snake level needs exactly one start (^ > v <), but this has {count}.",
  body: "The snake needs two floor cells behind its head.",
  portal: "Portal {sign} needs exactly two cells, but has {count}.",

  encoding: "This name is not UTF-8, so some of its letters show as �.",
  cutRow: "What lies past column 14 is left out.",

  nothingToBreak: "The level has no brick to break.",
  noRoute: "No route joins the two flags.",
  boxedIn: "The snake has nowhere to go.",
  deadlyStart: "A block hits the square before the player can move.",

  sealedBricks: "Bricks that no plain ball can reach: {count}.",
  sealedCells: "Cells that the snake cannot reach: {count}.",
  safeSpot: "There is a spot that no block ever reaches.",
};

export type ProblemCode = keyof typeof PROBLEM_TEXTS;

export interface Problem {
  code: ProblemCode;
  values?: Record<string, string | number>;
  /** Where in the text. All count from 1, and `level` is given in a pack. */
  place?: { line: number; column: number; level?: number };
  /** The cells that it concerns; in Escape, the blocks. */
  cells?: number[];
}

/** Puts each value in the place of its `{key}`. `{key:one|many}` is the word that fits its number. */
export const fill = (template: string, values: Problem["values"] = {}): string =>
  template.replace(
    /\{(\w+)(?::(.*?)\|(.*?))?\}/g,
    (_, key, one, many) => (values[key] === 1 ? one : many) ?? `${values[key]}`,
  );

export function describeProblem({ code, values, place }: Problem, texts = PROBLEM_TEXTS): string {
  const cause = fill(texts[code], values);
  return place ? fill(place.level ? texts.placeInPack : texts.place, { ...place, cause }) : cause;
}

/** A text that cannot be read. The message names the place and the cause. */
export class LevelError extends SetupError {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}
