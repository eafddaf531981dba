import { gzipSync } from "node:zlib";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

function gatherScripts(page) {
  const responses = [];
  page.on("response", (response) => response.url().endsWith(".js") && responses.push(response));
  const bytes = async () =>
    (await Promise.all(responses.map((each) => each.body()))).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
  return { responses, bytes };
}

for (const name of GAME_NAMES) {
  test(`${name} costs 1 kB far off screen, and 10 kB until it plays`, async ({ page, open }) => {
    const { responses, bytes } = gatherScripts(page);
    await open(
      `<div style="height:5000px"></div><arcade-${name} seed="7" speed="slow"></arcade-${name}>`,
    );
    await page.waitForTimeout(300);
    expect(responses).toHaveLength(1);
    expect(await bytes()).toBeLessThanOrEqual(1000);

    const game = gameOn(page, `arcade-${name}`);
    await game.host.evaluate((element) => element.scrollIntoView());
    await game.is("ready");
    await game.field.scrollIntoViewIfNeeded();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await game.field.focus();
    await game.call("start");
    await page.clock.runFor(300);
    await game.is("playing");
    expect(responses).toHaveLength(2);
    expect(await bytes()).toBeLessThanOrEqual(10_000);
  });
}
