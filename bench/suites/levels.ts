import { engine } from "../node/built-engine.ts";
import { newLevel } from "../node/samples.ts";
import { leastCpuTime, round } from "../node/timing.ts";

const { checkPack, GAME_NAMES, LEVEL_LIMITS, readPack, writePack } = engine;

const SMALL = 200;
const LARGE = 2000;
const GOES = 3;

async function compareSizes(): Promise<void> {
  const rows = [];
  for (const game of GAME_NAMES) {
    const levels = Array.from({ length: LARGE }, () => newLevel(game));
    function timeChecking(count: number) {
      const file = writePack({ game, levels: levels.slice(0, count) });
      return leastCpuTime(() => checkPack(readPack(file)), GOES);
    }
    const [large, small] = [await timeChecking(LARGE), await timeChecking(SMALL)];
    rows.push({
      game,
      [`ms for ${SMALL}`]: round(small),
      [`ms for ${LARGE}`]: round(large),
      "ratio (10 is linear)": round(large / small),
    });
  }
  console.table(rows);
}

function refuse(text: string): void {
  try {
    readPack(text);
  } catch {
    return;
  }
  throw new Error("A text beyond the limits was read.");
}

async function timeRefusals(): Promise<void> {
  const { bytes } = LEVEL_LIMITS;
  const filledWith = (piece: string) => piece.repeat(Math.floor(bytes / piece.length));
  const beyond = {
    "too many bytes": "1".repeat(bytes + 1),
    "one endless row": filledWith("1"),
    "endless rows": filledWith("0110\n"),
    "endless levels": filledWith("3033|3113|3303|\n"),
  };
  const rows = [];
  for (const [text, content] of Object.entries(beyond)) {
    rows.push({ text, "ms to refuse": round(await leastCpuTime(() => refuse(content), GOES)) });
  }
  console.table(rows);
}

/** How checking time grows with a pack, and how soon a text beyond the limits is refused. */
export async function run(): Promise<void> {
  await compareSizes();
  await timeRefusals();
}
