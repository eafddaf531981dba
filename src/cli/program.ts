// The commands and their options. Each one's work is imported only when it is asked for.
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { GAME_NAMES } from "../games/list.ts";
import { STYLES } from "../levels/level.ts";

const USUAL_PORT = 4173;

function readFolder(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('Name a folder, or "." for this one.');
}

function readCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a whole number from 1.");
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("Use a number from 0 to 65535.");
}

const gameOption = new Option("--game <name>", "the game, where two could read the level").choices(
  GAME_NAMES,
);
const styleOption = new Option("--to <style>", "how to write it").choices(STYLES).default("text");
const outputOption = new Option("-o, --output <file>", "a new file to write (default: print)");

export const program = new Command("pocket-arcade")
  .description("Five classic browser games for any web page.")
  .version(version)
  .showHelpAfterError()
  .exitOverride();

program
  .command("embed")
  .description("copy the files that a site needs into a folder, and print the lines to paste")
  .argument("<folder>", "where the files go; it is made if missing", readFolder)
  .action(async (folder) => (await import("./commands/embed.ts")).embed(folder));

const level = program.command("level").description("check, convert and generate levels");

level
  .command("check")
  .description("read level files, and tell whether each level can be won")
  .argument("<file...>", 'level files, or "-" for standard input')
  .addOption(gameOption)
  .option("--json", "print one JSON object per file")
  .action(async (files, options) => (await import("./commands/check.ts")).check(files, options));

level
  .command("convert")
  .description("write a level file in another style")
  .argument("<file>", 'a level file, or "-" for standard input')
  .addOption(gameOption)
  .addOption(styleOption)
  .option("--stage <number>", "only this level of a pack", readCount)
  .addOption(outputOption)
  .action(async (file, options) => (await import("./commands/convert.ts")).convert(file, options));

level
  .command("generate")
  .description("make mazes that can be won")
  .option("--seed <text>", "any number or text: the same seed gives the same maze", "1")
  .option("--size <size>", "columns x rows, or one number for both", "21x15")
  .option("--difficulty <level>", "easy, normal, hard, or a number from 0 to 1", "normal")
  .option("--count <number>", "how many mazes", readCount, 1)
  .addOption(styleOption)
  .addOption(outputOption)
  .action(async (options, command) =>
    (await import("./commands/generate.ts")).generate(options, command),
  );

program
  .command("list")
  .description("list the games, their modes and how many levels each has")
  .option("--json", "print JSON")
  .action(async (options) => (await import("./commands/list.ts")).list(options));

program
  .command("serve")
  .description("serve the arcade on this computer")
  .option("--port <number>", `the port (default: ${USUAL_PORT}, or any that is free)`, readPort)
  .action(async ({ port }) =>
    (await import("./commands/serve.ts")).serve(port ?? USUAL_PORT, port !== undefined),
  );

program
  .command("verify")
  .description("play replays again, and report what each comes to or why it is refused")
  .argument("<file or link...>", "a replay's file, link or text, or - for standard input")
  .option("--json", "print one JSON object per line")
  .action(async (sources, options) =>
    (await import("./commands/verify.ts")).verifyAll(sources, options),
  );
