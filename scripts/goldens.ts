import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../tests/golden/", import.meta.url);

/** A replay that pins a mode's rules. `trace` is a fingerprint of all its state hashes. */
export interface Golden {
  status: string;
  score: number;
  seconds: number;
  trace: number;
  text: string;
}

export const goldenFile = (game: string, mode: string) => new URL(`${game}-${mode}.json`, FOLDER);

/** Every golden replay, each with a name such as "snake-classic long". */
export const readGoldens = (): (Golden & { name: string })[] =>
  readdirSync(FOLDER).flatMap((file) =>
    Object.entries<Golden>(JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))).map(
      ([kind, golden]) => ({ name: `${file.replace(".json", "")} ${kind}`, ...golden }),
    ),
  );
