import { loadBot, loadMode, playBot, Run, SECOND, writeReplay } from "../../src/engine/index.ts";
import { expect, gameOn, test } from "../support/site.ts";

// With reduced motion a linked replay waits at its start.
test.use({
  serviceWorkers: "block",
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
});

async function recorded(game, seed) {
  const { rules } = await loadMode(game);
  const run = new Run(rules, { game, mode: "classic", speed: "normal", seed, stage: 1 });
  const start = structuredClone(run.state);
  return { start, text: writeReplay(playBot(run, await loadBot(game), 5 * SECOND)) };
}

async function expectViewer(page, name) {
  const game = gameOn(page, `#viewer arcade-${name}`);
  await expect(game.host.getByRole("slider")).toBeVisible();
  return game;
}

async function paste(page, text) {
  await page.getByLabel("Replay link or text").fill(text);
  await page.locator("form").getByRole("button", { name: "Watch" }).click();
}

test("a link copied on a game's page opens in the viewer, in either language", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}snake/#speed=fastest`);
  await gameOn(page, "arcade-snake").call("start");
  await page.getByRole("button", { name: "Copy link" }).click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`${site.url}replay/#pa1.snake.classic.`);

  const link = await copied();
  await page.goto(link);
  await expectViewer(page, "snake");
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(page).toHaveURL(link.replace("/replay/", "/de/replay/"));
  await expectViewer(page, "snake");
});

test("a pasted link or a file takes the place of the replay in the address", async ({
  page,
  site,
}) => {
  const [first, second, third] = await Promise.all([
    recorded("snake", 1),
    recorded("snake", 2),
    recorded("escape", 3),
  ]);
  expect(second.start.food).not.toBe(first.start.food);
  await page.goto(`${site.url}replay/#${first.text}`);
  const game = await expectViewer(page, "snake");

  await paste(page, `<https://elsewhere.invalid/#${second.text.replace(/.{20}/g, "$&\n")}>`);
  await expect.poll(async () => (await game.get("state"))?.food).toBe(second.start.food);

  const buffer = Buffer.from(`\ufeff${third.text}\r\n`, "utf16le");
  await page.locator("#file").setInputFiles({ name: "run.txt", mimeType: "text/plain", buffer });
  await expectViewer(page, "escape");
});

test("what is no replay gets its reason, and leaves the open one alone", async ({ page, site }) => {
  const { text } = await recorded("snake", 1);
  const problem = page.locator("#problem");
  await page.goto(`${site.url}replay/#${text}`);

  await paste(page, "<b>hello</b>");
  await expect(problem).toContainText("This is not a replay");
  await paste(page, text.replace("snake", "chess"));
  await expect(problem).toContainText("does not have");
  await page
    .locator("#file")
    .setInputFiles({ name: "big", mimeType: "text/plain", buffer: Buffer.alloc(4_000_001) });
  await expect(problem).toContainText("at most 2,000,000 characters");
  await expectViewer(page, "snake");

  await paste(page, text.slice(0, -8));
  await expect(page.locator("arcade-snake")).toContainText("cut off");
});
