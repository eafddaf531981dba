import { hash, roll, type Seeded } from "../core/random.ts";
import type { Setup } from "../core/setup.ts";
import type { GameName } from "./list.ts";
import { addDoors } from "./maze/doors/add-doors.ts";
import { mazeOfSize } from "./maze/series.ts";

const MILLISECONDS_A_DAY = 86_400_000;

/** The number of the UTC day that holds a moment, such as `Date.now()`. Day 0 is 1 January 1970. */
export const dayOf = (milliseconds: number): number =>
  Math.floor(milliseconds / MILLISECONDS_A_DAY);

/** The moment at which a day begins. */
export const startOf = (day: number): number => day * MILLISECONDS_A_DAY;

/** Choices come round in turn, so that no day has the same as the day before. */
const inTurn = <Choice>(day: number, choices: readonly Choice[]): Choice =>
  choices.at(day % choices.length) as Choice;

/** Outlines: whether a point lies inside, by its distance across (0 to 1) and down (-1 to 1). */
const OUTLINES: ((across: number, down: number) => boolean)[] = [
  (across, down) => across + Math.abs(down) < 1.2, // diamond
  (across, down) => across > 0.6 || Math.abs(down) > 0.5, // frame
  (across, down) => across * 2 < down + 1.4, // pyramid
  (across, down) => across * 2 < 1.4 - down, // funnel
  (across, down) => across > Math.abs(down) - 0.1, // bow tie
  (across, down) => across < Math.abs(down) + 0.2, // hourglass
  (across, down) => across > 0.55 || Math.abs(down) < 0.3, // goalposts
];

/** The day's outline with seeded holes, mirrored. Each row is its cells, true where filled. */
function emblem(day: number, random: Seeded, halfWidth: number, height: number): boolean[][] {
  const isInside = inTurn(day, OUTLINES);
  return Array.from({ length: height }, (_, row) => {
    const half = Array.from(
      { length: halfWidth },
      (_, column) =>
        isInside((column + 0.5) / halfWidth, (2 * row + 1) / height - 1) && roll(random, 5) > 0,
    );
    return [...half.toReversed(), ...half];
  });
}

const levelText = (rows: string[]): string => `${rows.join("|")}|`;

/** An emblem in rainbow bands, with a few stones, bombs and helpful bonuses. */
function brickLevel(day: number, random: Seeded): string {
  const pick = (signs: string) => signs[roll(random, signs.length)];
  const picture = emblem(day, random, 6, 9);
  const layer = (signAt: (row: number) => string | undefined) =>
    Array.from({ length: 18 }, (_, row) => {
      const signs = picture[row - 2]?.map((isFilled) => (isFilled ? signAt(row) : ".")) ?? [];
      return `.${signs.join("")}`.padEnd(14, ".");
    });
  return levelText([
    ...layer((row) => (roll(random, 8) ? inTurn(day + row, [..."defghijk"]) : pick("b*"))),
    ...layer(() => (roll(random, 5) ? "." : pick("0123++bbpm*sw"))),
  ]);
}

/** An emblem in which each cell is 3 by 3 blocks, with room around it for balls to get behind. */
function blockLevel(day: number, random: Seeded): string {
  const rows = emblem(day, random, 7, 9).flatMap((cells) => {
    const row = `000${cells.map((isFilled) => (isFilled ? "111" : "000")).join("")}000`;
    return [row, row, row];
  });
  const space = "0".repeat(48);
  return levelText([space, space, space, ...rows]);
}

const SNAKE_TWISTS = [
  "portals feast",
  "wrap rising",
  "moving poison",
  "fog feast",
  "wrap portals poison",
  "moving rising",
  "wrap fog moving",
];

type Challenge = (day: number, random: Seeded) => Partial<Setup> & { mode: string };

const CHALLENGES: Record<GameName, Challenge> = {
  breakout: (day, random) => ({ mode: "campaign", level: brickLevel(day, random) }),
  blocks: (day, random) => ({ mode: "swarm", level: blockLevel(day, random) }),
  snake: (day) => ({
    mode: "arcade",
    board: inTurn(day, ["medium", "small", "large"]),
    modifiers: inTurn(day, SNAKE_TWISTS),
  }),
  escape: (day) => ({ mode: inTurn(day, ["shuffle", "collect", "swarm"]) }),
  maze(day, { seed }) {
    const mode = inTurn(day, ["doors", "classic", "dark"]);
    const maze = mazeOfSize(mode === "classic" ? 7 : 5, 0.75, seed);
    return { mode, level: mode === "doors" ? addDoors(maze, 6) : maze };
  },
};

/** A game's challenge on a day (see `dayOf`). It is the same for everyone. */
export function dailySetup(game: GameName, day: number): Setup {
  const seed = hash(`${game} ${day}`);
  return { game, speed: "normal", seed, stage: 1, ...CHALLENGES[game](day, { seed }) };
}
