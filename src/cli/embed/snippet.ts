import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** The two lines that put a game on a page, and the folder of a page for which their path is right. */
export function snippetFor(folder: string) {
  const fromHere = relative(".", folder);
  const isElsewhere = isAbsolute(fromHere) || fromHere.split(sep)[0] === "..";
  const pageFolder = isElsewhere ? dirname(resolve(folder)) : ".";
  // Encoded, no name can end the attribute or be taken for a scheme, a query or a fragment.
  const src = join(relative(pageFolder, folder), "auto.js")
    .split(sep)
    .map(encodeURIComponent)
    .join("/");
  return {
    pageFolder,
    lines: `<script type="module" src="${src}"></script>\n<arcade-snake></arcade-snake>`,
  };
}
