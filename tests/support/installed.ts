import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../../scripts/static-server.ts";
import { scratchFolder, succeedIn } from "./command.ts";
import { test as base, gameOn } from "./fixtures.ts";

/** Makes `folder` a project that depends on the package, from a tarball or a git address. */
export function install(folder, source) {
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  succeedIn(folder, "npm", "install", "--prefer-offline", "--no-audit", source);
}

/** The command that an install put in this project. */
export const commandIn = (folder) => join(folder, "node_modules/.bin/pocket-arcade");

/** Starts the Snake on this page by its button, and steers it into the wall above. */
export async function playSnake(page) {
  const game = gameOn(page, "arcade-snake");
  await game.is("ready");
  await game.host.getByRole("button", { name: "Play", exact: true }).click();
  await page.keyboard.press("ArrowUp");
  await game.is("lost");
  return game;
}

export const test = base.extend({
  /** Serves a folder until the test ends, and returns its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (folder) => {
      servers.push(await serveFolder(folder));
      return servers.at(-1).url;
    });
    for (const server of servers) server.close();
  },

  /** A project outside the checkout, with the package installed from `npm pack`. */
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const folder = scratchFolder();
      // Without scripts, since a new build would take `dist/` away from the other tests.
      const tarball = succeedIn(
        ".",
        "npm",
        "pack",
        "--ignore-scripts",
        "--pack-destination",
        folder,
      );
      install(folder, join(folder, tarball.trim()));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
});
