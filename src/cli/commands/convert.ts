import { wholeNumber } from "../../core/setup.ts";
import { describeProblem } from "../../levels/problems.ts";
import { causeOf } from "../files.ts";
import { openPack } from "../open-pack.ts";
import { printable } from "../report.ts";
import { type Destination, savePack } from "../save-pack.ts";

interface Options extends Destination {
  game?: string;
  stage?: number;
}

export async function convert(file: string, options: Options): Promise<void> {
  const aboutFile = (text: string) => printable(`${file}: ${text}`);
  const { game, levels, warnings } = await openPack(file, options.game).catch((error) => {
    throw new Error(aboutFile(causeOf(error)));
  });
  for (const warning of warnings) console.error(aboutFile(describeProblem(warning)));
  const stage = options.stage && wholeNumber("stage", options.stage, levels.length);
  const chosen = stage ? levels.slice(stage - 1, stage) : levels;
  savePack({ game, levels: chosen }, options);
  if (options.to === "micromouse" && chosen.some(({ name, author }) => name || author)) {
    console.error(aboutFile("A micromouse file has no place for the name and author."));
  }
}
