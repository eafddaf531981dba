import {
  checkPack,
  type LevelReport,
  type PackReport,
  SQUARES_PER_CELL,
} from "../../levels/check.ts";
import type { Format } from "../../levels/level.ts";
import { fill, LevelError } from "../../levels/problems.ts";
import { causeOf } from "../files.ts";
import { openPack } from "../open-pack.ts";
import { printable, REFUSED } from "../report.ts";

/** The game and the editor count squares, and a micromouse cell with its wall is two of them. */
function describePath(count: number, format: Format): string {
  return format === "micromouse"
    ? fill("{count} micromouse {count:cell|cells} ({squares} squares in the editor)", {
        count,
        squares: count * SQUARES_PER_CELL,
      })
    : fill("{count} {count:square|squares}", { count });
}

function describeLevel(level: LevelReport, index: number, format: Format): string {
  const { name, author, reason, advice, breakable, indestructible, shortestPath } = level;
  const facts = [
    reason ? `NOT PLAYABLE. ${reason}` : "playable.",
    breakable && `Bricks: ${breakable} breakable, ${indestructible} indestructible.`,
    shortestPath && `Shortest path: ${describePath(shortestPath, format)}.`,
    advice,
  ];
  const label = [`Level ${index + 1}`, name && `"${name}"`, author && `by ${author}`];
  return `${label.filter(Boolean).join(" ")}: ${facts.filter(Boolean).join(" ")}`;
}

function describePack(file: string, { format, levels, warnings = [] }: PackReport): string {
  const playable = levels.filter((level) => level.playable).length;
  const lines = [
    ...levels.map((level, index) => describeLevel(level, index, format)),
    ...warnings.map((each) => `Warning: ${each}`),
  ];
  return [`${file}: ${format}, ${playable} of ${levels.length} playable`, ...lines]
    .map(printable)
    .join("\n  ");
}

export async function check(files: string[], { game, json }: { game?: string; json?: boolean }) {
  for (const file of files) {
    try {
      const report = checkPack(await openPack(file, game));
      console.log(json ? JSON.stringify({ file, ...report }) : describePack(file, report));
      if (report.levels.some((level) => !level.playable)) process.exitCode = REFUSED;
    } catch (error) {
      const place = error instanceof LevelError && error.problem.place;
      if (json) console.log(JSON.stringify({ file, error: causeOf(error), ...place }));
      else console.error(printable(`${file}: ${causeOf(error)}`));
      process.exitCode = REFUSED;
    }
  }
}
