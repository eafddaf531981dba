import AxeBuilder from "@axe-core/playwright";
import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

const THEMES = ["light", "dark", "classic"];

async function expectClean(page, state) {
  // axe waits on timers of its own.
  await page.clock.resume();
  const { violations } = await new AxeBuilder({ page })
    .include("main")
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${state}: ${id} ${nodes.map(({ html }) => html)}`),
  ).toEqual([]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

for (const name of GAME_NAMES) {
  for (const theme of THEMES) {
    test(`axe finds nothing in any state of ${name}, ${theme}`, async ({ page, mount }) => {
      await freeze(page);
      const game = await mount(
        name,
        `theme="${theme}" ${name === "maze" ? 'href="inside.html"' : ""}`,
      );
      await expectClean(page, "ready");
      await startByKey(page, game);
      await page.keyboard.press("KeyP");
      await expectClean(page, "paused");
      await game.call("resume");
      await loseByKeys(page, game);
      await expect(game.host.getByRole("status")).not.toBeEmpty();
      await expectClean(page, "lost");
      await game.host.getByRole("button", { name: "Options" }).click();
      await expect(game.host.locator("[part=sheet]")).toBeVisible();
      await expectClean(page, "options");
      await game.call("start");
      await expectClean(page, "playing");
      await game.set({ speed: "warp" });
      await game.is("error");
      await expectClean(page, "error");
    });
  }

  test(`${name} has a name, instructions, visible focus and a calm live region`, async ({
    page,
    mount,
  }) => {
    await freeze(page);
    const game = await mount(name, 'speed="slow"');
    await page.keyboard.press("Tab");
    await expect(game.field).toHaveAccessibleName(/\w/);
    const unfocused = await game.host
      .evaluate((element) => element.blur())
      .then(() => game.host.screenshot());
    await game.field.focus();
    expect((await game.host.screenshot()).equals(unfocused)).toBe(false);

    await game.host.getByRole("status").evaluate((region) => {
      window.spoken = [];
      new MutationObserver(() => region.textContent && spoken.push(region.textContent)).observe(
        region,
        { childList: true },
      );
    });
    await startByKey(page, game);
    await expect(game.field).toHaveAccessibleDescription(/\w+ \w+ \w+/);
    await loseByKeys(page, game);
    await expect
      .poll(() => page.evaluate(() => spoken))
      .toEqual([expect.stringMatching(name === "maze" ? /Ouch/ : /Game over!.*\d/)]);
  });

  test(`with reduced motion ${name} never shakes, and scores the same`, async ({ page, mount }) => {
    await freeze(page);
    const outcomes = [];
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await page.emulateMedia({ reducedMotion });
      const game = await mount(name, 'seed="1"');
      await startByKey(page, game);
      await loseByKeys(page, game);
      await expect(game.host.getByRole("status")).not.toBeEmpty();
      const shake = await game.host
        .locator("canvas")
        .evaluate((canvas) => getComputedStyle(canvas).animationName);
      outcomes.push([shake !== "none", await game.get("score")]);
    }
    expect(outcomes).toEqual([
      [true, outcomes[0][1]],
      [false, outcomes[0][1]],
    ]);
  });
}

test("a flurry of hits never flashes the field", async ({ page, mount }) => {
  await freeze(page);

  const rows = Array(15).fill("1".repeat(40));
  const game = await mount("blocks", `level="${rows.join("|")}" speed="fast"`);
  await startByKey(page, game);
  const shades = [];
  for (let frame = 0; frame < 60 && (await game.get("status")) === "playing"; frame++) {
    await page.clock.runFor(33);
    shades.push(
      await game.host.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.reduce((sum, value) => sum + value) / data.length / 255;
      }),
    );
  }
  expect(await game.get("score")).toBeGreaterThan(0);
  // A flash is a change of a tenth in brightness.
  expect(
    Math.max(...shades.slice(1).map((shade, index) => Math.abs(shade - shades[index]))),
  ).toBeLessThan(0.02);
});
