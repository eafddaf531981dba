import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base } from "./fixtures.ts";

export { expect, GAME_NAMES, gameOn } from "./fixtures.ts";

/** The policy that docs/site.md recommends. */
export const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; " +
  "require-trusted-types-for 'script'";

const SUB_PATH = "/fun/arcade/";

/** The path of every page of the build, whichever section made it. */
export const builtPages = () =>
  readdirSync("dist/site", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(^|\/)index\.html$/.test(file))
    .map((file) => file.replace("index.html", ""))
    .sort();

export const test = base.extend({
  /** The site under a sub-path and the strict policy. Set `folder` to deploy another build. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = { folder: "dist/site", isDown: false };
    const server = createServer((request, response) => {
      if (site.isDown) return request.socket.destroy();
      if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length - 1);
      response.setHeader("Content-Security-Policy", POLICY);
      sirv(site.folder, { dev: true })(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    await use(site);
    server.closeAllConnections();
    server.close();
  },
});
