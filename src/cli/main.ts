import { Command, CommanderError } from "commander";
import { version } from "../../package.json";

const REFUSED = 1;
const WRONG_USAGE = 2;

const program = new Command("pocket-arcade")
  .description("Five classic browser games for any web page.")
  .version(version)
  .showHelpAfterError()
  .exitOverride();

const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "addCommand",
});
for (const addCommand of Object.values(commands)) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USAGE;
  else {
    console.error(`pocket-arcade: ${(error as Error).message}`);
    process.exitCode = REFUSED;
  }
}
