import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { readGoldens } from "../../scripts/goldens.ts";
import { dailySetup } from "../../src/engine/index.ts";
import { readReplay, writeReplay } from "../../src/replay/codec.ts";
import { verify } from "../../src/replay/verify.ts";
import { putAppleAhead } from "../support/apple.ts";
import { EXAMPLE_MAZE, exampleRoute, freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";
import { keepLedger } from "../support/ledger.ts";
import { botRun } from "../support/replays.ts";

const golden = (name) => readGoldens().find((each) => each.name === name);
const button = (game, name) => game.host.getByRole("button", { name, exact: true });
const timeOf = async (game) => (await game.get("state")).time;
const bestKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":best:")));

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await freeze(page);
});

async function viewerOn(page, name) {
  const game = gameOn(page, `arcade-${name}`);
  await expect(game.host.locator("[part=viewer]")).toBeVisible();
  return game;
}

async function lose(page, game) {
  await startByKey(page, game);
  await loseByKeys(page, game);
  await expect(button(game, "Watch")).toBeVisible();
}

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

async function uploadBy(page, control, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer });
}

async function expectToVerify(game, status) {
  const text = await game.call("getReplay");
  const { score, time } = await game.get("state");
  const verdict = await verify(text);
  expect(verdict).toMatchObject({ valid: true, status, score });
  expect(verdict.seconds).toBeCloseTo(time / 300, 2);
  const isTime = /escape|maze/.test(verdict.game);
  await expect(game.host.locator("[part=hud] b").first()).toHaveText(
    `${isTime ? Math.floor(score / 1000) : score}`,
  );
  return { ...verdict, kinds: readReplay(text).inputs.map(({ kind }) => kind) };
}

for (const name of GAME_NAMES) {
  test(`${name} by keys, paused and resized, verifies and can be watched at 240 px`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, 'lives="1"');
    await expectToVerify(game, "ready");
    await startByKey(page, game);
    await page.clock.runFor(100);
    await page.keyboard.press("KeyP");
    await game.is("paused");
    await page.clock.runFor(5000);
    await game.host.evaluate((element) => element.style.setProperty("width", "240px"));
    await expectToVerify(game, "playing");
    await page.keyboard.press(name === "escape" ? "ArrowLeft" : "KeyP");
    await loseByKeys(page, game);
    await expectToVerify(game, "lost");
    const end = await game.get("state");

    const frame = await game.host.boundingBox();
    for (const label of ["Watch", "Copy link", "Save file"]) {
      const { x, y, width, height } = await button(game, label).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x).toBeGreaterThanOrEqual(frame.x);
      expect(x + width).toBeLessThanOrEqual(frame.x + frame.width);
      expect(y + height).toBeLessThanOrEqual(frame.y + frame.height);
    }

    const heard = await page.evaluate(() => events.length);
    await button(game, "Watch").click();
    await viewerOn(page, name);
    await page.clock.runFor(end.time * 3.4 + 100);
    expect(await game.get("state")).toEqual(end);
    await button(game, "Close replay").click();
    await game.is("ready");
    expect(await page.evaluate(() => events.length)).toBe(heard);
  });
}

test("Breakout by mouse verifies under the slowest speed that it used", async ({ page, mount }) => {
  const game = await mount("breakout", "sound");
  await button(game, "Play").click();
  for (let step = 0; step < 12; step++) {
    await page.mouse.move(...(await game.at(0.5 + Math.sin(step) / 3, 0.9)), { steps: 2 });
    await page.clock.runFor(90);
    if (step === 3) await game.set({ speed: "slow" });
    if (step === 6) await page.setViewportSize({ width: 400, height: 700 });
    if (step === 8) await game.set({ speed: "fast" });
  }
  await game.call("pause");
  const { kinds, speed, score } = await expectToVerify(game, "playing");
  expect(kinds.filter((kind) => kind === "speed")).toHaveLength(2);
  expect(kinds).toContain("point");
  expect(speed).toBe("slow");
  expect(score).toBeGreaterThan(0);
});

test("Escape by mouse verifies", async ({ page, mount }) => {
  const game = await mount("escape");
  await page.mouse.move(...(await game.at(0.5, 0.5)));
  await page.mouse.down();
  for (const across of [0.47, 0.52, 0.02]) {
    await page.clock.runFor(70);
    await page.mouse.move(...(await game.at(across, 0.48)), { steps: 3 });
  }
  await page.clock.runFor(100);
  expect((await expectToVerify(game, "lost")).kinds).toContain("point");
});

test("a maze won by mouse verifies with its custom level", async ({ page, mount }) => {
  const game = await mount("maze", `level="${EXAMPLE_MAZE}"`);
  for (const point of await exampleRoute(game)) {
    await page.mouse.move(...point, { steps: 3 });
    await page.clock.runFor(400);
  }
  expect(await expectToVerify(game, "won")).toMatchObject({
    customLevel: true,
    setup: { level: EXAMPLE_MAZE },
  });
});

test("the viewer plays, pauses, steps, seeks and changes pace, and rests when paused", async ({
  page,
  open,
}) => {
  await page.addInitScript(keepLedger);
  const { text, score } = golden("snake-classic bot");
  await open(`<arcade-snake replay="${text}"></arcade-snake>`);
  const game = await viewerOn(page, "snake");
  await game.is("playing");
  await page.clock.runFor(1000);
  await button(game, "Pause").click();
  expect(await timeOf(game)).toBeCloseTo(300, -1.5);
  await page.clock.runFor(100);
  expect(await page.evaluate(() => ledger())).toMatchObject({ timers: 0, frames: 0 });
  expect(await game.call("getReplay")).toBe(text);

  const { body } = await game.get("state");
  await button(game, "One step").click();
  expect((await game.get("state")).body[1]).toBe(body[0]);

  const slider = game.host.getByRole("slider", { name: "Position" });
  await slider.fill("6000");
  const at20Seconds = await game.get("state");
  await slider.press("ArrowLeft");
  expect(await timeOf(game)).toBe(5100);
  await slider.fill("0");
  for (const [rate, units] of [
    ["0.25", 75],
    ["8", 2400],
  ]) {
    await game.host.getByRole("combobox").selectOption(rate);
    const before = await timeOf(game);
    await button(game, "Play").click();
    await page.clock.runFor(1000);
    await button(game, "Pause").click();
    expect(((await timeOf(game)) - before) / units).toBeCloseTo(1, 1);
  }
  await slider.fill("6000");
  expect(await game.get("state")).toEqual(at20Seconds);

  await game.field.press("Space");
  await game.field.press("KeyW");
  await page.clock.runFor(2000);
  await game.is("paused");
  expect(await game.get("score")).toBe(score);
  await game.field.press("Space");
  await game.is("playing");
  expect(await timeOf(game)).toBe(0);
});

test("a replay of a game that steps sleeps between steps, and its clock keeps time", async ({
  page,
  open,
}) => {
  await page.addInitScript(keepLedger);
  await open(`<arcade-snake replay="${golden("snake-classic long").text}"></arcade-snake>`);
  const game = await viewerOn(page, "snake");
  const framesAsked = async () => (await page.evaluate(() => ledger())).framesAsked;
  const before = await framesAsked();
  await page.clock.runFor(10_050);
  await expect(game.host.getByText("0:10 / 5:00")).toBeVisible();
  await expect(game.host.getByRole("slider")).toHaveValue(/^30\d\d$/);
  expect((await framesAsked()) - before).toBeLessThan(60);
});

test("a ghost moves on while its rival's hand rests", async ({ page, open }) => {
  await open(`<arcade-maze replay="${golden("maze-classic bot").text}"></arcade-maze>`);
  const game = await viewerOn(page, "maze");
  await button(game, "Beat this run").click();
  await game.is("ready");
  await startByKey(page, game);
  const pictures = new Set();
  for (let look = 0; look < 5; look++) {
    await page.clock.runFor(60);
    pictures.add(
      await game.field
        .locator("canvas")
        .last()
        .evaluate((each) => each.toDataURL()),
    );
  }
  expect(pictures.size).toBe(5);
});

test("a stopped replay is announced as that, with no instruction to the player", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => (localStorage["pocket-arcade:played"] = true));
  await open(`<arcade-maze replay="${golden("maze-classic bot").text}"></arcade-maze>`);
  const game = await viewerOn(page, "maze");
  const voice = game.host.getByRole("status");
  await button(game, "Pause").click();
  await expect(voice).toHaveText("Replay paused");
  await button(game, "Play").click();
  await expect(voice).toBeEmpty();
  await page.clock.runFor(3000);
  await expect(voice).toHaveText("End of replay");
  await button(game, "Close replay").click();
  await expect(voice).toBeEmpty();
});

test("a copied link opens its run on the same page, however far down", async ({ page, open }) => {
  await open('<div style="height:4000px"></div><arcade-snake></arcade-snake>');
  const game = gameOn(page, "arcade-snake");
  await game.host.evaluate((element) => element.scrollIntoView());
  await game.is("ready");
  await game.field.scrollIntoViewIfNeeded();
  await lose(page, game);
  const text = await game.call("getReplay");
  expect(`${await downloadBy(page, button(game, "Save file"))}`).toBe(`${text}\n`);
  await button(game, "Copy link").click();
  await expect(game.host.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${page.url()}#${text}`);

  await page.goto("about:blank");
  await page.goto(link);
  await viewerOn(page, "snake");
  await expect(game.field).toBeInViewport();
  expect(await game.call("getReplay")).toBe(text);
});

test("a page can name its replay page, and a link goes to the share sheet or a text box", async ({
  page,
  mount,
  origin,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      if (window.shared) throw new DOMException("Forbidden here", "NotAllowedError");
      window.shared = url;
    };
    navigator.clipboard.writeText = () => Promise.reject(new Error("Forbidden here"));
  });
  const game = await mount("snake", "", { before: '<link rel="arcade-replay" href="replay/">' });
  await lose(page, game);
  const link = `${origin}/replay/#${await game.call("getReplay")}`;
  await button(game, "Share link").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await button(game, "Share link").click();
  await expect(game.host.getByRole("textbox")).toHaveValue(link);
});

test("a link's maze, watched or raced, opens no gate and sets no attribute", async ({
  page,
  mount,
}) => {
  const game = await mount("maze", 'href="/secret.html"');
  const markup = await game.get("outerHTML");
  const text = writeReplay(await botRun("maze", { level: EXAMPLE_MAZE, speed: "slow" }));
  await page.goto(`${page.url()}#${text}`);
  await page.reload();
  await viewerOn(page, "maze");
  await page.clock.runFor(2000);
  expect((await game.get("state")).status).toBe("won");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await button(game, "Beat this run").click();
  await game.is("ready");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await game.is("won");
  await expect(game.host.getByText("You beat the ghost!")).toBeVisible();

  await game.host.getByRole("button", { name: "Leave the race" }).click();
  await game.is("ready");
  expect((await game.get("state")).columns).toBe(8);
  await expect(game.host.getByRole("link")).toHaveCount(1);
  expect(await game.get("outerHTML")).toBe(markup);
  expect(page.url()).toContain("host.html");
  expect(await page.evaluate(() => events)).toEqual([]);
});

test("a race has the recording's set-up in every round, and shows its ghost", async ({
  page,
  open,
}) => {
  const { text } = golden("snake-arcade bot");
  await open(`<arcade-snake speed="fast" replay="${text}"></arcade-snake>`);
  const game = await viewerOn(page, "snake");
  await button(game, "Beat this run").click();
  await game.is("ready");
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fill } = prototype;
    window.opacities = new Set();
    prototype.fill = function (...values) {
      opacities.add(this.globalAlpha.toFixed(2));
      fill.apply(this, values);
    };
  });
  for (let round = 0; round < 2; round++) {
    await lose(page, game);
    expect(readReplay(await game.call("getReplay")).setup).toEqual(readReplay(text).setup);
  }
  expect(await page.evaluate(() => [...opacities])).toContain("0.40");
  expect(await page.evaluate(() => events.filter(({ type }) => type === "end"))).toHaveLength(2);
});

test("a bad replay is an error as an attribute, but only a notice in the address", async ({
  page,
  open,
}) => {
  const { text } = golden("snake-classic bot");
  await open(`<arcade-snake replay="${text.slice(0, -9)}"></arcade-snake>`);
  const game = gameOn(page, "arcade-snake");
  await game.is("error");
  await expect(game.host.getByText("The replay is cut off.")).toBeVisible();
  await game.set({ replay: golden("maze-classic bot").text });
  await expect(game.host.getByText("It is a run of maze, not of snake.")).toBeVisible();
  await game.set({ replay: text });
  await viewerOn(page, "snake");
  await game.set({ replay: null });
  await game.is("ready");

  await page.goto(`${page.url()}#${text.replace(/classic\.\d+/, "classic.999999")}`);
  await expect(game.host.getByText("claims a score of 999999")).toBeVisible();
  await game.is("ready");
});

test("a best keeps its replay, through an export and an import", async ({ page, mount }) => {
  await putAppleAhead(page);
  const game = await mount("snake");
  await lose(page, game);
  const text = await game.call("getReplay");
  await button(game, "Options").click();
  await expect(button(game, "Watch your best")).toBeVisible();
  const file = await downloadBy(page, button(game, "Export bests"));

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(game, "Options").click();
  await uploadBy(page, button(game, "Import bests"), Buffer.from("{}"));
  await expect(game.host.getByText("This is not a file of exported bests.")).toBeVisible();
  expect(await bestKeys(page)).toEqual([]);
  await uploadBy(page, button(game, "Import bests"), file);
  await expect(game.host.getByText("1 better result imported.")).toBeVisible();
  await button(game, "Watch your best").click();
  await viewerOn(page, "snake");
  expect(await game.call("getReplay")).toBe(text);

  await button(game, "Close replay").click();
  await button(game, "Options").click();
  const other = golden("snake-duel bot").text;
  await uploadBy(page, button(game, "Open a file"), Buffer.from(`\ufeff${other}\r\n`));
  await viewerOn(page, "snake");
  expect(await game.call("getReplay")).toBe(other);
});

test("a full storage loses a best's replay, but not the best", async ({ page, mount }) => {
  await putAppleAhead(page);
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.includes("pa1.")) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  const game = await mount("snake");
  await lose(page, game);
  await button(game, "Options").click();
  await expect(button(game, "Watch your best")).toBeVisible();
  expect(await bestKeys(page)).toHaveLength(1);
});

test("under a strict policy and reduced motion the viewer waits, and passes axe", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => events.push(event.violatedDirective)),
  );
  await open(
    `<h1>Replay</h1><arcade-breakout replay="${golden("breakout-classic bot").text}"></arcade-breakout>`,
    { headers: { "Content-Security-Policy": policy } },
  );
  const game = await viewerOn(page, "breakout");
  await game.is("paused");
  await button(game, "Copy link").click();
  expect(await page.evaluate(() => events)).toEqual([]);
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const name of GAME_NAMES) {
  test(`${name}'s daily replay has the set-up that the engine gives`, async ({ mount }) => {
    const game = await mount(name, 'mode="daily"');
    const { setup } = await verify(await game.call("getReplay"));
    expect(setup).toEqual(dailySetup(name, 0));
  });
}

test("a lost race says so until the next round", async ({ page, open }) => {
  await open(`<arcade-snake replay="${golden("snake-classic bot").text}"></arcade-snake>`);
  const game = await viewerOn(page, "snake");
  await button(game, "Beat this run").click();
  await game.is("ready");
  await lose(page, game);
  await expect(game.host.locator("[part=card]")).toContainText("You did not beat the ghost.");
  await game.call("reset");
  await expect(game.host.locator("[part=card]")).not.toContainText("ghost");
});

test("Snake's daily names its modifiers, and sends nobody to the options", async ({ mount }) => {
  const card = (await mount("snake", 'mode="daily"')).host.locator("[part=card]");
  await expect(card.getByText("Portals · Five apples")).toBeVisible();
  await expect(card).not.toContainText("Options");
});

test("the viewer has its own word for play, and the locale's numbers", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { text } = golden("snake-classic bot");
  await open(`<arcade-snake replay="${text}"></arcade-snake>`, { lang: "ar-EG" });
  const game = await viewerOn(page, "snake");
  await expect(game.host.getByText("٠:٠٠ / ٠:٣٠")).toBeVisible();
  await game.set({ lang: "de" });
  await expect(button(game, "Abspielen")).toBeVisible();
  await expect(game.host.locator("option").first()).toHaveText("0,25×");
});

test("the Escape key closes the options or the viewer, and not a dialog", async ({
  page,
  open,
}) => {
  await open("<dialog><arcade-snake></arcade-snake></dialog>");
  const dialog = page.locator("dialog");
  await dialog.evaluate((element) => element.showModal());
  const game = gameOn(page, "arcade-snake");
  await game.is("ready");
  await lose(page, game);
  for (const [name, part] of [
    ["Options", "sheet"],
    ["Watch", "viewer"],
  ]) {
    await button(game, name).click();
    await expect(game.host.locator(`[part=${part}]`)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.host.locator(`[part=${part}]`)).toBeHidden();
    await expect(dialog).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
});

for (const lang of ["en", "de", "pt", "es", "fr", "ja", "zh", "ar"]) {
  test(`a lost Escape says how to go again, within its strip: ${lang}`, async ({ page, mount }) => {
    const game = await mount("escape", 'style="width:240px"', { lang });
    await startByKey(page, game);
    await loseByKeys(page, game);
    await expect(game.host.locator("[part=replay-buttons]")).toBeVisible();
    await expect(game.host.locator(".advice")).toBeVisible();
    const card = await game.host.locator("[part=card]").boundingBox();
    expect(card.y + card.height).toBeLessThanOrEqual((await game.field.boundingBox()).y);
  });
}
