import { roll } from "../../src/core/random.ts";
import { COLUMNS, ROWS } from "../../src/games/breakout/campaign/characters.ts";
import { BRICK_SIGNS } from "../../src/levels/formats/bricks.ts";
import {
  checkPack,
  generateMaze,
  LEVEL_LIMITS,
  readPack,
  writePack,
} from "../../src/levels/index.ts";

const SMALL = 200;
const LARGE = 2000;

const random = { seed: Date.now() >>> 0 };
const bricks = () =>
  Array.from({ length: COLUMNS }, () => BRICK_SIGNS[roll(random, BRICK_SIGNS.length)]).join("");
const block = () =>
  `${roll(random, 90)},${roll(random, 390)},40,50,${1 + roll(random, 19)},${1 + roll(random, 19)}|`;

const MAKERS = {
  breakout: () => Array.from({ length: ROWS }, () => `${bricks()}|`).join(""),
  maze: () => generateMaze({ seed: roll(random, 1e9), columns: 33, rows: 33, difficulty: 0.6 }),
  escape: () => Array.from({ length: 4 }, block).join(""),
};

/** The least processor time of three goes, in milliseconds. */
function timeOf(work: () => unknown): number {
  const times = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Number(Math.min(...times).toFixed(1));
}

function refuse(text: string): void {
  try {
    readPack(text);
  } catch {
    return;
  }
  throw new Error("A text beyond the limits was read.");
}

/** How checking time grows with a pack, and how soon a text beyond the limits is refused. */
export async function run(): Promise<void> {
  console.table(
    (["breakout", "maze", "escape"] as const).map((game) => {
      const levels = Array.from({ length: LARGE }, () => ({ text: MAKERS[game]() }));
      const [large = 0, small = 0] = [LARGE, SMALL].map((count) => {
        const file = writePack({ game, levels: levels.slice(0, count) });
        return timeOf(() => checkPack(readPack(file)));
      });
      return {
        game,
        [`ms for ${SMALL}`]: small,
        [`ms for ${LARGE}`]: large,
        "ratio (10 is linear)": Number((large / small).toFixed(1)),
      };
    }),
  );

  const { bytes } = LEVEL_LIMITS;
  const filledWith = (piece: string) => piece.repeat(Math.floor(bytes / piece.length));
  const beyond = {
    "too many bytes": "1".repeat(bytes + 1),
    "one endless row": filledWith("1"),
    "endless rows": filledWith("0110\n"),
    "endless levels": filledWith("3033|3113|3303|\n"),
  };
  console.table(
    Object.entries(beyond).map(([text, content]) => ({
      text,
      "ms to refuse": timeOf(() => refuse(content)),
    })),
  );
}
