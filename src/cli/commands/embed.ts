import { type Command, InvalidArgumentError } from "commander";
import { DIST } from "../dist.ts";

function readFolder(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('Name a folder, or "." for this one.');
}

async function embed(folder: string): Promise<void> {
  const { copyFiles } = await import("../embed/copy.ts");
  const { snippetFor } = await import("../embed/snippet.ts");
  const written = copyFiles(DIST, folder);
  const { pageFolder, lines } = snippetFor(folder);
  const name = JSON.stringify(folder);

  // Only the two lines go to standard output, so that they can be piped.
  console.error(
    written
      ? `Wrote ${written} ${written === 1 ? "file" : "files"} to ${name}.`
      : `${name} is up to date.`,
  );
  console.error(`Paste this into a page in ${JSON.stringify(pageFolder)}:\n`);
  console.log(lines);
}

export function addCommand(program: Command): void {
  program
    .command("embed")
    .description("copy the files that a site needs into a folder, and print the lines to paste")
    .argument("<folder>", "where the files go; it is made if missing", readFolder)
    .action(embed);
}
