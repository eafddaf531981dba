import { parseGrid } from "../core/grid.ts";
import { GAME_NAMES, type GameName } from "../games/list.ts";
import { findFlags } from "../games/maze/level.ts";
import { findFlaw, findLack } from "./flaws.ts";
import { readBrickRows } from "./formats/bricks.ts";
import { cellsOf, checkRow, offsetOf, unfold } from "./formats/cells.ts";
import type { Draft } from "./formats/draft.ts";
import { readEscapeRows } from "./formats/escape.ts";
import { isLBreakout, readLBreakout } from "./formats/lbreakout.ts";
import { isMicromouse, readMicromouse } from "./formats/micromouse.ts";
import { recognise } from "./formats/recognise.ts";
import { readTyped } from "./formats/typed.ts";
import { type Level, modesFor, type ReadPack, textOf } from "./level.ts";
import { LIMITS } from "./limits.ts";
import { LevelError } from "./problems.ts";
import { Source, type Span } from "./source.ts";

const SIGNS = { maze: "01345", blocks: "01", snake: ".#^>v<ABC" };

export interface ReadOptions {
  /** The game that the levels must be for. Without it, the content tells. */
  game?: string | undefined;
  /** Takes levels that are still being drawn, such as a maze with one flag. */
  unfinished?: boolean;
}

function gameNamed(name: string): GameName {
  const game = GAME_NAMES.find((each) => each === name.trim().toLowerCase());
  if (game) return game;
  throw new LevelError({
    code: "unknownGame",
    values: { name: name.trim(), allowed: GAME_NAMES.join(", ") },
  });
}

function readRows(source: Source, game: GameName, typed: Span[], unfinished = false): string {
  if (game === "escape") return readEscapeRows(source, typed);
  const rows = unfold(typed);
  if (game === "breakout") return readBrickRows(source, rows);

  const columns = cellsOf(rows[0] as Span).length;
  const text = textOf(
    rows.map((row, index) => checkRow(source, row, index, SIGNS[game], columns, rows[0])),
  );
  const flaw = !unfinished && findFlaw(game, text);
  if (!flaw) return text;
  const cell = flaw.cells?.at(-1) ?? 0;
  const row = rows[Math.floor(cell / columns)] as Span;
  throw source.refusal(offsetOf(row, cell % columns), flaw.code, flaw.values);
}

/** Two flags in all, with one in the first part, are one maze that got wrapped or split. */
function rejoinMaze(drafts: Draft[]): Draft[] {
  const [first, ...rest] = drafts as [Draft, ...Draft[]];
  const rows = drafts.flatMap((draft) => draft.rows) as Draft["rows"];
  if (!rest.length || rows.length > LIMITS.side || rest.some((draft) => "name" in draft))
    return drafts;
  const flagsIn = (part: Span[]) => findFlags(parseGrid(textOf(part.map(cellsOf)))).length;
  const isSmall = rows.every((row) => row.text.length <= LIMITS.side * 3);
  return isSmall && flagsIn(first.rows) === 1 && flagsIn(rows) === 2
    ? [{ ...first, rows }]
    : drafts;
}

function readSource(
  source: Source,
  { game: asked, unfinished }: ReadOptions,
): Omit<ReadPack, "warnings"> {
  const wanted = asked === undefined ? undefined : gameNamed(asked);
  function expect(found: GameName): GameName {
    if (!wanted || wanted === found) return found;
    throw new LevelError({ code: "otherGame", values: { found, wanted } });
  }

  if (isLBreakout(source.text)) {
    return { format: "lbreakout", game: expect("breakout"), levels: readLBreakout(source) };
  }
  if (isMicromouse(source.text)) {
    return { format: "micromouse", game: expect("maze"), levels: [readMicromouse(source)] };
  }
  const { drafts, game: heading } = readTyped(source);
  if (!drafts.length) throw new LevelError({ code: "empty" });
  const game = heading
    ? expect(gameNamed(heading.text))
    : (wanted ?? recognise(source, drafts as [Draft]));
  const parts = game === "maze" ? rejoinMaze(drafts) : drafts;
  const levels = parts.map(({ rows, ...labels }, index) => {
    if (parts.length > 1) source.level = index + 1;
    return { ...labels, text: readRows(source, game, rows, unfinished) };
  });
  return { format: game, game, levels };
}

const withoutBlanks = ({ text, name, author }: Level): Level => ({
  text,
  ...(name && { name }),
  ...(author && { author }),
});

/** Reads a level or a pack in any format. Throws a `LevelError` at the first fault. */
export function readPack(text: string, options: ReadOptions = {}): ReadPack {
  const source = new Source(text);
  const { format, game, levels } = readSource(source, options);
  if (!levels.length) throw new LevelError({ code: "empty" });
  return { format, game, levels: levels.map(withoutBlanks), warnings: source.warnings };
}

/** Refuses a mode that cannot play a level. */
export function checkMode(game: GameName, text: string, mode: string): void {
  const modes = modesFor(game, text);
  if (modes.includes(mode.trim().toLowerCase())) return;
  throw new LevelError({ code: "otherMode", values: { mode, allowed: modes.join(", ") } });
}

/** Checks that a game's rules can run one level, and returns it in the form that they take. */
export function readLevel(text: string, game: string, mode?: string): string {
  const { levels, game: name } = readPack(text, { game });
  const [{ text: level }] = levels as [Level];
  if (levels.length > 1) throw new LevelError({ code: "notOne", values: { count: levels.length } });
  if (mode !== undefined) checkMode(name, level, mode);
  const lack = findLack(name, level);
  if (lack) throw new LevelError(lack);
  return level;
}
