import { test as base, expect } from "@playwright/test";
import { serveFolder } from "../../scripts/static-server.ts";

export { GAME_NAMES } from "../../src/games/list.ts";
export { expect };

/** Handles on one game element. */
export function gameOn(page, selector) {
  const host = page.locator(selector).first();
  const field = host.locator("[part=field]");
  return {
    host,
    field,
    get: (property) => host.evaluate((element, name) => element[name], property),
    set: (values) => host.evaluate((element, all) => void Object.assign(element, all), values),
    call: (method) => host.evaluate((element, name) => element[name](), method),
    is: (status) => expect(host).toHaveJSProperty("status", status),
    /** The page point at a share (0 to 1) of the field's width and height. */
    async at(across, down) {
      const box = await field.boundingBox();
      return [box.x + box.width * across, box.y + box.height * down];
    },
  };
}

export const test = base.extend({
  /** The address at which `dist/` is served. */
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveFolder("dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on an uncaught error in its page. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    // Errors that no script threw, such as an observer's loop, reach only the window.
    await page.exposeFunction("__report", (message) => errors.push(message));
    await page.addInitScript(() =>
      addEventListener("error", ({ error, message }) => error || __report(message)),
    );
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a page with this body and the loader. Its arcade events gather in `window.events`. */
  open: async ({ page, origin }, use) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "events", { value: [] });
      for (const type of ["start", "score", "end", "error"]) {
        addEventListener(`arcade-${type}`, ({ detail }) => events.push({ type, ...detail }));
      }
    });
    await use(
      async (
        body,
        { head = '<script type="module" src="/auto.js"></script>', headers = {}, lang = "en" } = {},
      ) => {
        const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">${head}<body><main>${body}</main>`;
        await page.route("**/host.html*", (route) =>
          route.fulfill({ contentType: "text/html", body: html, headers }),
        );
        await page.goto(`${origin}/host.html`);
      },
    );
  },

  /** Opens a page with one game, and waits until it is ready. */
  mount: async ({ page, open }, use) => {
    await use(async (name, attributes = "", { before = "", after = "", ...options } = {}) => {
      await open(`${before}<arcade-${name} ${attributes}></arcade-${name}>${after}`, options);
      const game = gameOn(page, `arcade-${name}`);
      await game.is("ready");
      return game;
    });
  },
});
