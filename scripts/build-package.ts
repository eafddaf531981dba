import { resolve } from "node:path";
import { build, type Plugin } from "vite";
import { GAME_NAMES } from "../src/games/list.ts";

const ONE_GAME = "\0one-game:";

/** `pocket-arcade/<game>`: what `auto.ts` does for one name, so that a bundle holds no other game. */
const oneGame: Plugin = {
  name: "one-game",
  resolveId: (id) => (id.startsWith(ONE_GAME) ? id : undefined),
  load(id) {
    if (!id.startsWith(ONE_GAME)) return;
    const name = id.slice(ONE_GAME.length);
    const source = (file: string) => JSON.stringify(resolve("src", file));
    return `import { defineElement } from ${source("shell/element.ts")};
      defineElement("${name}", async () => (await import(${source(`elements/tags/${name}.ts`)})).mount);`;
  },
};

/** `dist/lib`: what bundlers and Node import, and the command. Nothing here is minified. */
export async function buildPackage(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [oneGame],
    build: {
      ssr: true,
      target: "es2023",
      outDir: "dist/lib",
      cssMinify: true,
      rolldownOptions: {
        input: {
          auto: "src/elements/auto.ts",
          engine: "src/engine/index.ts",
          shell: "src/shell/index.ts",
          cli: "src/cli/main.ts",
          ...Object.fromEntries(GAME_NAMES.map((name) => [`games/${name}`, ONE_GAME + name])),
        },
        output: {
          chunkFileNames: "[name]-[hash].js",
          banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
        },
      },
    },
  });
}
