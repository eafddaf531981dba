import { DIST } from "../dist.ts";
import { copyFiles } from "../embed/copy.ts";
import { snippetFor } from "../embed/snippet.ts";

export function embed(folder: string): void {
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
