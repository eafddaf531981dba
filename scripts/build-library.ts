import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build, type LibraryOptions, type Plugin, type Rolldown } from "vite";
import { partsFolderIn } from "../src/cli/hosted-files.ts";
import { GAME_NAMES } from "../src/games/list.ts";
import { createShrinker, type Files } from "./shrink.ts";

/** The oldest browsers that have everything the styles use. */
export const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

/** The minifier spells out a default `all`, and leaves the spaces in any value with a `var()`. */
const tightStyles: Plugin = {
  name: "tight-styles",
  enforce: "post",
  transform: (code, file) =>
    file.endsWith(".css?inline")
      ? code.replace(/ ?([,/]) /g, "$1").replace("transition:all ", "transition:")
      : undefined,
};

async function bundle(lib: LibraryOptions, plugins: Plugin[] = [], define = {}): Promise<Files> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [...plugins, tightStyles],
    define,
    build: {
      target: BROWSERS,
      write: false,
      modulePreload: false,
      lib: { formats: ["es"], ...lib },
      rolldownOptions: {
        output: {
          minify: true,
          codeSplitting: Object.keys(lib.entry ?? {}).length > 1,
          entryFileNames: "[name].js",
          chunkFileNames: "~[name].js",
        },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return output.flatMap((file) =>
    file.type === "chunk" ? [[file.fileName, file.code] as Files[number]] : [],
  );
}

/** "src/shell/later/sound.ts" is "sound", and "src/games/maze/levels.ts" is "maze-levels". */
const partName = (file: string): string =>
  basename(dirname(file)) === "later"
    ? basename(file, ".ts")
    : relative("src", file)
        .replace(/^games.|\.ts$/g, "")
        .replace(/\W/g, "-");

/** Modules that hold state, and so must exist only once. */
const SINGLE = /effects.calm\.ts$/;

/** What a game needs to play any further mode. */
const FOR_MODES = /(mode|later.extras)\.ts$/;

/** Leaves what is imported on demand out of a bundle, unless it is `kept`, and notes it in `parts`. */
const leaveOut = (parts: Record<string, string>, kept?: RegExp): Plugin => ({
  name: "leave-out",
  enforce: "pre",
  resolveId(source, importer, { kind }) {
    const file = resolve(dirname(importer ?? ""), source);
    const isLeftOut = kind === "dynamic-import" ? !kept?.test(file) : SINGLE.test(file);
    if (!isLeftOut) return;
    const name = partName(file);
    if ((parts[name] ?? file) !== file) throw new Error(`Two parts are named like ${file}`);
    parts[name] = file;
    return { id: `./${name}.js`, external: "absolute" };
  },
});

function write(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, code] of files) writeFileSync(join(folder, name), code);
}

/**
 * `auto.js` and its parts. Each game is one file with the shell inside, which compresses
 * a fifth better than shared chunks do, and a second file with its further modes too.
 * The parts' folder is named after its content,
 * so a cache can never mix two releases.
 */
export async function buildLoader(): Promise<void> {
  const onDemand: Record<string, string> = {};
  const games = await Promise.all(
    GAME_NAMES.flatMap((name) => {
      const file = `src/elements/tags/${name}.ts`;
      return [
        bundle({ entry: { [name]: file } }, [leaveOut(onDemand)]),
        bundle({ entry: { [`${name}-modes`]: file } }, [leaveOut(onDemand, FOR_MODES)]),
      ];
    }),
  );
  const shrink = createShrinker();
  const parts = shrink([...games.flat(), ...(await bundle({ entry: onDemand }))]).sort();
  const folder = `parts-${createHash("sha256").update(`${parts}`).digest("hex").slice(0, 6)}`;
  mkdirSync("dist", { recursive: true });
  const old = partsFolderIn("dist");
  if (old) rmSync(join("dist", old), { recursive: true });
  write(join("dist", folder), parts);
  write(
    "dist",
    shrink(
      await bundle({ entry: { auto: "src/elements/loader.ts" } }, [], {
        PARTS: JSON.stringify(folder),
      }),
    ),
  );
}

/** `pocket-arcade.js`: everything in one classic script. */
export async function buildClassicScript(): Promise<void> {
  const entry = { "pocket-arcade": "src/elements/everything.ts" };
  write("dist", await bundle({ entry, formats: ["iife"], name: "unused" }));
}
