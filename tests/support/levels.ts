import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

export const MAZE = "3033|3113|3303|";

export const MICROMOUSE = `o---o---o---o
|       | G |
o   o   o   o
| S |       |
o---o---o---o
`;

const grid = (rows) => [...rows, ...Array(18 - rows.length).fill(".".repeat(14))];

/** One level of an LBreakout set. */
export const brickLevel = ({
  author = "Ana",
  name = "First",
  bricks = ["dd..........#E"],
  bonuses = [],
} = {}) =>
  `${["Level:", author, name, "Bricks:", ...grid(bricks), "Bonus:", ...grid(bonuses)].join("\n")}\n`;

/** Outside samples, which are no part of the project. Tests that use them skip without them. */
export const SAMPLES = resolve(process.env.ARCADE_SAMPLES ?? "../shared/data");

export const expectedOfSamples = existsSync(`${SAMPLES}/expected.json`)
  ? JSON.parse(readFileSync(`${SAMPLES}/expected.json`, "utf8"))
  : undefined;
