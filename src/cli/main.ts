import { CommanderError } from "commander";
import { program } from "./program.ts";
import { printable, REFUSED, WRONG_USAGE } from "./report.ts";

function fail(message: string): void {
  console.error(`pocket-arcade: ${message.split("\n").map(printable).join("\n")}`);
  process.exitCode = REFUSED;
}

// A reader such as `head` may stop listening. Any other failure means that output was lost.
process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code === "EPIPE") return;
  fail(`The output cannot be written. ${message}`);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USAGE;
  else fail((error as Error).message);
}
