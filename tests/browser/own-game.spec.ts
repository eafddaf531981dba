import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { runIn } from "../support/command.ts";
import { expect, gameOn } from "../support/fixtures.ts";
import { test } from "../support/installed.ts";

// One worker takes the whole file, so the package is packed and installed once.
test.describe.configure({ mode: "default", timeout: 240_000 });

test("the sixth lesson's listings, saved as a reader would, build and play", async ({
  page,
  origin,
  project,
  serve,
}) => {
  const folder = join(project, "catch");
  mkdirSync(folder);
  await page.goto(`${origin}/site/learn/replays/`);
  for (const name of ["rules.js", "view.js", "main.js", "index.html", "check.js"]) {
    const listing = page.getByRole("figure", { name, exact: true });
    writeFileSync(join(folder, name), await listing.locator("pre").textContent());
  }
  expect(runIn(folder, process.execPath, "check.js")).toMatchObject({ stdout: "won 10 true\n" });

  await build({ root: folder, configFile: false, logLevel: "error" });
  await page.clock.install();
  await page.goto(await serve(join(folder, "dist")));
  const game = gameOn(page, "arcade-catch");
  await game.is("ready");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await game.field.press("Enter");
  await game.is("playing");

  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(500);
  await page.keyboard.up("ArrowLeft");
  expect((await game.get("state")).basket.x).toBe(0);

  for (let turn = 0; turn < 100 && (await game.get("status")) === "playing"; turn++) {
    const { star } = await game.get("state");
    await page.mouse.move(...(await game.at((star.x + star.width / 2) / 320, 0.5)));
    await page.clock.runFor(400);
  }
  await game.is("won");
  await expect(game.host.locator("[part=result]")).toContainText("10 stars");
});

const PRESS_TO_LOSE = `
  import { defineGame, drag } from "pocket-arcade/shell";
  const rules = {
    speeds: ["normal"],
    begin: () => ({ status: "ready", score: 0, time: 0, due: null }),
    input(state, { kind }) {
      if (kind === "release") state.status = "lost";
      return kind !== "point";
    },
  };
  const view = { size: () => ({ width: 90, height: 90 }), scenery() {}, actors() {}, isMoving: () => false };
  const texts = { title: "Hold", hint: "Hold on.", result: "{n}" };
  defineGame({ name: "hold", startsBy: "grab", modes: { classic: () => ({ rules, view, texts }) } }, drag);`;

test("a game that starts by a grab starts again by one, after a loss", async ({
  page,
  project,
  serve,
}) => {
  const folder = join(project, "hold");
  mkdirSync(folder);
  writeFileSync(
    join(folder, "index.html"),
    `<script type="module">${PRESS_TO_LOSE}</script><arcade-hold></arcade-hold>`,
  );
  await build({ root: folder, configFile: false, logLevel: "error" });
  await page.goto(await serve(join(folder, "dist")));
  const game = gameOn(page, "arcade-hold");
  await game.is("ready");
  await page.mouse.move(...(await game.at(0.1, 0.1)));
  for (let round = 0; round < 2; round++) {
    await page.mouse.down();
    await game.is("playing");
    await page.mouse.up();
    await game.is("lost");
  }
});

test("a game with a bad name or no classic mode is refused at once", ({ project }) => {
  const define = (game) => {
    const script = `import { defineGame } from "pocket-arcade/shell"; defineGame(${game});`;
    return runIn(project, process.execPath, "--input-type=module", "--eval", script).stderr;
  };
  expect(define('{ name: "My game" }')).toContain('TypeError: Bad game name "My game"');
  expect(define('{ name: "mine", modes: {} }')).toContain('"mine" needs modes.classic');
  expect(define('{ name: "mine", modes: { classic() {} } }')).toBe("");
});
