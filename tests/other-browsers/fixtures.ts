import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "../../scripts/static-server.ts";
import { scratchFolder } from "../support/command.ts";
import { firefox } from "./drivers/firefox.ts";
import { webkit } from "./drivers/webkit.ts";

/** Runs in the page. Timers and frames are real; only the clock's reading can be held. */
function watchPage() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  window.holdClock = () => {
    window.now = Math.ceil(performance.now());
    performance.now = () => window.now;
  };
}

/** Handles on the page's one game. */
function gameIn(driver) {
  const get = (name) => driver.run((name) => game[name], name);
  /** A part's box on the page. */
  const box = (part) =>
    driver.run(
      (part) => game.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect().toJSON(),
      part,
    );
  /** Waits until input has been heard and its result is on the screen. */
  const settle = () =>
    driver.run(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

  /** Moves the mouse to a share (0 to 1) of a part's width and height. */
  async function pointAt(across, down, part = "field") {
    const { x, y, width, height } = await box(part);
    await driver.moveMouse(Math.round(x + width * across), Math.round(y + height * down));
    await settle();
  }

  return {
    get,
    box,
    pointAt,
    settle,
    is: (status) => expect.poll(() => get("status")).toBe(status),
    /** From now on time passes only by `wait`, so a slow machine plays as well as a fast one. */
    holdClock: () => driver.run(() => holdClock()),
    wait: (milliseconds) =>
      driver.run((milliseconds) => {
        for (let left = milliseconds; left > 0; left -= 10) {
          window.now += 10;
          game.resume();
        }
      }, milliseconds),
    async click(part) {
      await pointAt(0.5, 0.5, part);
      await driver.setButton(true);
      await driver.setButton(false);
      await settle();
    },
    async press(key) {
      await driver.setKey(key, true);
      await driver.setKey(key, false);
    },
    /** The canvas's colour at a share of its width and height. */
    pixel: (across, down) =>
      driver.run(
        (across, down) => {
          const canvas = game.shadowRoot.querySelector("canvas");
          const { data } = canvas
            .getContext("2d")
            .getImageData(canvas.width * across, canvas.height * down, 1, 1);
          return [...data.slice(0, 3)];
        },
        across,
        down,
      ),
  };
}

export const test = base.extend({
  pixelRatio: [1, { option: true, scope: "worker" }],

  driver: [
    async ({ pixelRatio }, use, { project }) => {
      const driver = await { firefox, webkit }[project.name](pixelRatio);
      await use(driver);
      await driver.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** Opens a page with one game, and waits until it is ready. The test ends with a screenshot. */
  mount: async ({ driver }, use, testInfo) => {
    const folder = scratchFolder();
    for (const name of readdirSync("dist").filter((each) => /^(auto\.js|parts-)/.test(each))) {
      cpSync(join("dist", name), join(folder, name), { recursive: true });
    }
    const server = await serveFolder(folder);
    let pages = 0;

    await use(async (name, attributes = "", css = "") => {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><style>${css}</style>
        <script>(${watchPage})()</script><script type="module" src="auto.js"></script>
        <main><arcade-${name} id="game" ${attributes}></arcade-${name}></main>`;
      writeFileSync(join(folder, `${++pages}.html`), html);
      await driver.moveMouse(0, 0);
      await driver.goto(`${server.url}/${pages}.html`);
      const game = gameIn(driver);
      await game.is("ready");
      return game;
    });

    await gameIn(driver).settle();
    writeFileSync(testInfo.outputPath("end.png"), await driver.screenshot());
    server.close();
    rmSync(folder, { recursive: true });
    expect(await driver.run(() => faults)).toEqual([]);
  },
});

export { expect };
