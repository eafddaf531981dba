import { type Command, InvalidArgumentError, Option } from "commander";
import { GAME_NAMES } from "../../games/list.ts";
import { STYLES } from "../../levels/level.ts";

const work = () => import("../levels.ts");

const gameOption = () =>
  new Option("--game <name>", "the game, where two could read the level").choices(GAME_NAMES);

const styleOption = () =>
  new Option("--to <style>", "how to write it").choices(STYLES).default("text");

const outputOption = () =>
  new Option("-o, --output <file>", "a new file to write (default: print)");

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a whole number from 1.");
}

export function addCommand(program: Command): void {
  const level = program.command("level").description("check, convert and generate levels");

  level
    .command("check")
    .description("read level files, and tell whether each level can be won")
    .argument("<file...>", 'level files, or "-" for standard input')
    .addOption(gameOption())
    .option("--json", "print one JSON object per file")
    .action(async (files, options) => (await work()).check(files, options));

  level
    .command("convert")
    .description("write a level file in another style")
    .argument("<file>", 'a level file, or "-" for standard input')
    .addOption(gameOption())
    .addOption(styleOption())
    .option("--stage <number>", "only this level of a pack", wholeNumber)
    .addOption(outputOption())
    .action(async (file, options) => (await work()).convert(file, options));

  level
    .command("generate")
    .description("make mazes that can be won")
    .option("--seed <text>", "any number or text: the same seed gives the same maze", "1")
    .option("--size <size>", "columns x rows, or one number for both", "21x15")
    .option("--difficulty <level>", "easy, normal, hard, or a number from 0 to 1", "normal")
    .option("--count <number>", "how many mazes", wholeNumber, 1)
    .addOption(styleOption())
    .addOption(outputOption())
    .action(async (options, command) => (await work()).generate(options, command));
}
