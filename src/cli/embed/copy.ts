import { randomUUID } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hostedFilesIn } from "../hosted-files.ts";
import {
  type Digests,
  digestOf,
  formatReceipt,
  isEmbedded,
  parseReceipt,
  RECEIPT,
} from "./receipt.ts";

/** Far above any file of ours, so a larger one need not be read. */
const MAX_BYTES = 10_000_000;

/** What lies at a name: nothing, a plain file's content, or something that is in the way. */
interface Found {
  content?: Buffer;
  obstacle?: string;
}

const lookAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** Follows no link below `folder`, since a link leads to somebody else's files. */
function find(folder: string, name: string): Found {
  const parent = dirname(name);
  const above = parent === "." ? undefined : lookAt(join(folder, parent));
  if (above?.isSymbolicLink()) return { obstacle: `${parent} is a symbolic link` };
  if (above && !above.isDirectory()) return { obstacle: `${parent} is not a folder` };
  const entry = lookAt(join(folder, name));
  if (!entry) return {};
  if (entry.isSymbolicLink()) return { obstacle: `${name} is a symbolic link` };
  if (!entry.isFile()) return { obstacle: `${name} is not a file` };
  if (entry.size > MAX_BYTES) return { obstacle: `${name} is not Pocket Arcade's` };
  return { content: readFileSync(join(folder, name)) };
}

function readRelease(dist: string): Map<string, Buffer> {
  const names = hostedFilesIn(dist).filter(isEmbedded);
  return new Map(names.map((name) => [name, readFileSync(join(dist, name))]));
}

/** The folder may be missing, but the nearest thing on its path that exists must be a folder. */
function checkFolder(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) return;
  if (path !== dirname(path)) checkFolder(dirname(path));
  if (lookAt(path)) throw new Error(`${JSON.stringify(path)} is not a folder.`);
}

/** Returns what an earlier copy wrote. Throws, naming every file, if any that is needed is not ours. */
function checkOwnership(folder: string, wanted: Digests): Digests {
  const receipt = find(folder, RECEIPT);
  const earlier = receipt.content && parseReceipt(`${receipt.content}`);
  const obstacles = new Set([receipt.obstacle]);
  if (receipt.content && !earlier) obstacles.add(`${RECEIPT} is not Pocket Arcade's`);

  for (const [name, digest] of wanted) {
    const { content, obstacle } = find(folder, name);
    obstacles.add(obstacle);
    if (!content || [digest, earlier?.get(name)].includes(digestOf(content))) continue;
    obstacles.add(`${name} ${earlier?.has(name) ? "has been edited" : "is not Pocket Arcade's"}`);
  }

  obstacles.delete(undefined);
  if (!obstacles.size) return earlier ?? new Map();
  throw new Error(
    [
      `Nothing was written, because in ${JSON.stringify(folder)}:`,
      ...[...obstacles].map((obstacle) => `  ${obstacle}`),
      "Move what is in the way, or choose another folder.",
    ].join("\n"),
  );
}

/** By renaming, so that no visitor gets half a file and no hard link is written through. */
function replace(path: string, content: Buffer): void {
  const draft = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: "wx" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Takes away what an earlier release needed, unless somebody has changed it since. */
function removeStale(folder: string, earlier: Digests, wanted: Digests): void {
  for (const [name, digest] of earlier) {
    const { content } = find(folder, name);
    if (wanted.has(name) || !content || digestOf(content) !== digest) continue;
    const path = join(folder, name);
    rmSync(path);
    if (!readdirSync(dirname(path)).length) rmdirSync(dirname(path));
  }
}

/**
 * Brings `folder` up to the release in `dist`, and returns how many files that took.
 * Everything is checked before anything is written.
 */
export function copyFiles(dist: string, folder: string): number {
  const files = readRelease(dist);
  const wanted: Digests = new Map([...files].map(([name, content]) => [name, digestOf(content)]));
  checkFolder(resolve(folder));
  const earlier = checkOwnership(folder, wanted);

  files.set(RECEIPT, Buffer.from(formatReceipt(wanted)));
  const changed = [...files].filter(
    ([name, content]) => !find(folder, name).content?.equals(content),
  );
  for (const [name, content] of changed) replace(join(folder, name), content);
  removeStale(folder, earlier, wanted);
  return changed.length;
}
