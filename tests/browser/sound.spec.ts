import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

/** The real audio context, counted, with a state that a test can force. */
function watchAudio() {
  window.audio = { contexts: [], notes: 0, forced: null };
  addEventListener("pointerup", (gesture) => Object.assign(audio, { gesture }), true);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.contexts.push(this);
    }
    get state() {
      return audio.forced ?? super.state;
    }
    resume() {
      if (audio.gesture?.currentTarget) audio.forced = null;
      return super.resume();
    }
    createOscillator() {
      audio.notes++;
      return super.createOscillator();
    }
  };
}

test.beforeEach(async ({ page }) => {
  await freeze(page);
  await page.addInitScript(watchAudio);
});

const isRunning = (page) =>
  expect.poll(() => page.evaluate(() => audio.contexts[0]?.state)).toBe("running");
const notes = (page) => page.evaluate(() => audio.notes);

for (const name of GAME_NAMES) {
  test(`${name} is silent, and fetches no sound, until that is turned on`, async ({
    page,
    mount,
  }) => {
    const fetched = [];
    const warnings = [];
    page.on("request", (request) => request.url().includes("sound") && fetched.push(request.url()));
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    const game = await mount(name);
    await startByKey(page, game);
    await loseByKeys(page, game);
    expect([fetched, await page.evaluate(() => audio.contexts.length)]).toEqual([[], 0]);

    await game.host.getByRole("button", { name: "Options" }).click();
    await game.host.getByRole("button", { name: "On", exact: true }).click();
    await game.host.getByRole("button", { name: "Done" }).click();
    await game.call("reset");
    await startByKey(page, game);
    await isRunning(page);
    await loseByKeys(page, game);
    expect(await notes(page)).toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(() => audio.contexts[0].state)).toBe("suspended");
    expect(warnings).toEqual([]);
  });

  test(`${name} plays on when audio is refused`, async ({ page, mount }) => {
    await page.addInitScript(() => {
      window.AudioContext = class {
        constructor() {
          throw new DOMException("Refused", "NotAllowedError");
        }
      };
    });
    const game = await mount(name, "sound");
    await startByKey(page, game);
    await loseByKeys(page, game);
  });
}

test("with sound on, nothing is made before the player's first touch", async ({ page, open }) => {
  await open(
    GAME_NAMES.map(
      (name) => `<arcade-${name} sound style="width:240px;float:left"></arcade-${name}>`,
    ).join(""),
  );
  for (const name of GAME_NAMES) await gameOn(page, `arcade-${name}`).is("ready");
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => audio.contexts.length)).toBe(0);
});

test("after an interruption a tap brings sound back, with no backlog", async ({ page, mount }) => {
  const game = await mount("breakout", "sound");
  await startByKey(page, game);
  await isRunning(page);
  await page.evaluate(() => Object.assign(audio, { forced: "interrupted" }));
  await page.clock.runFor(600);
  await game.call("pause");
  await game.field.click({ position: { x: 30, y: 30 } });
  await isRunning(page);
  expect([await game.get("score"), await notes(page)]).toEqual([1, 0]);
  await page.clock.runFor(250);
  expect(await notes(page)).toBe(1);
});
