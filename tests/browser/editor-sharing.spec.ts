import { readFileSync } from "node:fs";
import { readPack } from "../../src/levels/index.ts";
import { packBytes } from "../../src/replay/link-text.ts";
import { freeze, untilEnd } from "../support/devices.ts";
import { openEditor, test } from "../support/editor.ts";
import { expect, gameOn } from "../support/fixtures.ts";
import { brickLevel, MAZE, MICROMOUSE } from "../support/levels.ts";
import { followMaze } from "../support/maze-way.ts";

const NAME = `"Tom's" <img src=x> &amp; $& {author} 😀`;
const AUTHOR = "</script> Zoë $1";

async function startByKeys(page, game, ...keys) {
  await freeze(page);
  await game.field.focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** For each game: what is drawn, and a round whose outcome only that drawing explains. */
const ROUNDS = {
  breakout: {
    async draw(editor) {
      await editor.press("Line");
      await editor.drag([
        [0, 17],
        [13, 17],
      ]);
    },
    async play(page, game) {
      const lowest = async () => (await game.get("state")).bricks.cells.slice(-14).join("");
      expect(await lowest()).toBe("d".repeat(14));
      await startByKeys(page, game, "Space", "Space");
      await page.clock.runFor(1500);
      expect((await lowest()).length).toBeLessThan(14);
    },
  },
  blocks: {
    async draw(editor) {
      await editor.text.fill("0\n0");
      await editor.drag([[0, 1]]);
    },
    async play(page, game) {
      await startByKeys(page, game, "Space", "Space");
      await untilEnd(page, game);
      expect(await game.get("state")).toMatchObject({ status: "won", score: 1 });
    },
  },
  snake: {
    draw: (editor) =>
      editor.drag([
        [8, 4],
        [8, 6],
      ]),
    async play(page, game) {
      await startByKeys(page, game, "ArrowRight");
      await untilEnd(page, game);
      const { status, snakes } = await game.get("state");
      expect([status, snakes[0].body[0].cell]).toEqual(["lost", 5 * 15 + 7]);
    },
  },
  escape: {
    async draw(editor) {
      await editor.text.fill("0,0,10,10,0,0");
      await editor.take("Right");
      await editor.drag([
        [5, 20],
        [8, 24],
      ]);
    },
    async play(page, game) {
      await startByKeys(page, game, "ArrowUp");
      await untilEnd(page, game);
      // The block has 115 px to go, at 16 px every 80 ms.
      expect(await game.get("status")).toBe("lost");
      expect(Math.abs((await game.get("score")) - 575)).toBeLessThan(10);
    },
  },
  maze: {
    async draw(editor) {
      await editor.text.fill("3333\n3333\n3333");
      await editor.drag([
        [0, 0],
        [2, 0],
        [2, 2],
      ]);
      await editor.take("Flag");
      for (const cell of [
        [0, 0],
        [3, 2],
      ])
        await editor.drag([cell]);
      await editor.shows("0113|3313|3310");
    },
    async play(page, game) {
      await followMaze(await game.get("state"), async (x, y) =>
        page.mouse.move(...(await game.at(x, y))),
      );
      await game.is("won");
    },
  },
};

for (const [name, { draw, play }] of Object.entries(ROUNDS)) {
  test(`a ${name} level is drawn, shared, and played in a fresh profile`, async ({
    page,
    editor,
    browser,
  }) => {
    await editor.choose(name);
    await draw(editor);
    await page.getByLabel("Name").fill(NAME);
    await page.getByLabel("Author").fill(AUTHOR);
    const rows = await editor.text.inputValue();
    const link = await editor.link();
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();

    const friend = await browser.newPage({
      serviceWorkers: "block",
      viewport: { width: 1000, height: 900 },
    });
    await friend.goto(link);
    const game = gameOn(friend, `arcade-${name}`);
    await game.is("ready");
    await expect(game.host.locator("[part=caption]")).toHaveText(`${NAME} by ${AUTHOR}`);
    await play(friend, game);
    await friend.clock.resume();
    await friend.getByRole("link", { name: "Edit a copy" }).click();
    await expect(friend.locator("#level-text")).toHaveValue(rows);
    await expect(friend.getByLabel("Name")).toHaveValue(NAME);
    await friend.close();
  });
}

test("a snippet keeps the name and is a gate, and the link never is", async ({
  page,
  editor,
  open,
}) => {
  await page.getByLabel("Name").fill(NAME);
  const link = await editor.link();
  const snippet = page.getByRole("textbox", { name: "Embed snippet" });
  await page.getByLabel("Gate address").fill("javascript:alert(1)");
  await expect(snippet).toHaveValue("");
  await page.getByLabel("Gate address").fill('/in.html?a=1&b="2"');
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);

  await open(await snippet.inputValue(), { head: '<base href="/site/">' });
  const game = gameOn(page, "arcade-maze");
  await expect(game.host.locator("[part=caption]")).toHaveText(NAME);
  expect(await game.get("href")).toBe('/in.html?a=1&b="2"');

  await page.goto(link.replace("#", "?href=/in.html#"));
  await game.is("ready");
  expect(await game.get("href")).toBe(null);
});

test("a long snippet is copied whole, and shows on focus or if copying is refused", async ({
  page,
  editor,
}) => {
  const rows = `${"01".repeat(100)}|`.repeat(100);
  await editor.choose("blocks");
  await editor.text.fill(rows);
  const snippet = page.getByRole("textbox", { name: "Embed snippet" });
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      if (window.copied) throw new DOMException("Refused", "NotAllowedError");
      window.copied = text;
    };
  });

  await editor.link();
  await editor.press("Copy the snippet");
  const copied = await page.evaluate("copied");
  expect(copied).toContain(rows);
  await expect(snippet).toHaveValue("");
  await snippet.focus();
  await expect(snippet).toHaveValue(copied);

  await editor.press("Close");
  await expect(page.locator("dialog")).toHaveCount(0);
  await editor.link();
  await editor.press("Copy the snippet");
  await expect(page.getByText("The text is selected.")).toBeVisible();
  await expect(snippet).toHaveValue(copied);
  await expect(snippet).toHaveJSProperty("selectionStart", 0);
  await expect(snippet).toHaveJSProperty("selectionEnd", copied.length);
});

test("a link that is cut off, or holds no level, says why", async ({ page, editor, origin }) => {
  await page.goto((await editor.link()).slice(0, -8));
  await expect(page.locator("#shared-level")).toContainText("The link is damaged or cut off.");
  await page.goto(
    `${origin}/site/de/editor/play/#${await packBytes(Buffer.from(`${MAZE}\nhref: /in.html`))}`,
  );
  await expect(page.locator("#shared-level")).toContainText(
    "Zeile 2, Spalte 1: Unbekanntes Zeichen „h“",
  );
});

test("test play takes the keys, and leads straight back", async ({ page, editor }) => {
  await editor.text.fill("010");
  await editor.press("Play");
  const game = gameOn(page, "arcade-maze");
  await game.is("ready");
  await expect(game.field).toBeFocused();
  for (const _ of [1, 2]) await page.keyboard.press("ArrowRight");
  await game.is("won");
  await editor.press("Back to the editor");
  await expect(game.host).toHaveCount(0);
  await expect(editor.button("Play")).toBeFocused();
});

test("files open by picker, drop and paste, and a pack is browsed by thumbnails", async ({
  page,
  editor,
}) => {
  const set = Array.from({ length: 2000 }, (_, index) =>
    brickLevel({ name: `N${index + 1}é`, bricks: index === 1 ? [] : undefined }),
  );
  await page.locator("input[type=file]").setInputFiles([
    { name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("3033\n31") },
    { name: "Set", mimeType: "text/plain", buffer: Buffer.from(set.join(""), "latin1") },
  ]);
  await expect(page.locator(".notice")).toContainText("Cannot open bad.txt. Line 2, column 3");
  await expect(page.locator(".notice")).toContainText(
    "Level 1, line 3, column 3: This name is not UTF-8",
  );
  await editor.press("Dismiss");
  await expect(page.locator(".card")).toHaveCount(24);
  await expect(page.locator(".card").nth(1)).toContainText("Not playable");
  await editor.press("Next page");
  await page.locator(".card").nth(2).click();
  await expect(page.getByLabel("Name")).toHaveValue("N27\ufffd");

  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "mouse.txt"));
        else data.setData("text/plain", text);
        const Kind = type === "drop" ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(
          new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }),
        );
      },
      [type, text],
    );
  await send("drop", MICROMOUSE);
  await editor.shows("3333333|3111303|3131313|3031113|3333333");
  await send("paste", "var map = [[0,1],[1,0]];");
  await editor.shows("01|10");

  await editor.press("My levels");
  await expect(page.locator("dialog .card")).toHaveCount(3);
  await page.locator("dialog").getByRole("button", { name: "Delete" }).first().click();
  await editor.press("Delete for good");
  await page.reload();
  await editor.press("My levels");
  await expect(page.locator("dialog .card")).toHaveText([/mouse.txt/, /Set.*2000/]);
});

test("work survives a reload, and two tabs keep each other's", async ({
  page,
  editor,
  context,
  origin,
}) => {
  await editor.text.fill("0110");
  await editor.press("Duplicate");
  await editor.drag([[1, 0]], "right");
  await page.reload();
  await editor.shows("0310");

  const other = await openEditor(await context.newPage(), origin);
  await other.shows("0110");
  await other.text.fill("01110");
  await other.choose("blocks");
  await other.text.fill("101");
  await page.locator(".card").first().click();
  await editor.shows("01110");
  await page.getByLabel("Name").fill("Both");
  await page.reload();
  await editor.shows("01110");
  await editor.choose("blocks");
  await editor.shows("101");
});

async function expectRescue(page, editor) {
  await editor.text.fill("01110");
  await expect(page.getByRole("alert")).toContainText("Saving failed");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    editor.press("Download the file"),
  ]);
  expect(readPack(readFileSync(await download.path(), "utf8"))).toMatchObject({
    game: "maze",
    levels: [{ text: "01110|" }],
  });
  await editor.choose("snake");
  await editor.choose("maze");
  await editor.shows("01110");
}

test("with storage blocked the editor works, says so and offers the file", async ({
  page,
  origin,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await expectRescue(page, await openEditor(page, origin));
});

test("with storage full or holding rubbish, older work survives", async ({ page, editor }) => {
  await editor.text.fill("010");
  await page.evaluate(() => {
    localStorage["pocket-arcade:editor:odd"] = '{"text":7}';
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await expectRescue(page, editor);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await editor.shows("010");
});

/** Every style and canvas. A screenshot's corners are smoothed a shade differently at each load. */
const looksOf = (page) =>
  page.evaluate(() =>
    Array.from(document.querySelectorAll("main *"), (element) => {
      const style = getComputedStyle(element);
      return [element.toDataURL?.(), ...[...style].map((name) => style[name])].join();
    }),
  );

test("the editor looks and works the same under a strict Content Security Policy", async ({
  page,
  editor,
  origin,
}) => {
  await editor.says("It can be won.");
  const plain = await looksOf(page);
  const outside = [];
  page.on("request", (request) => request.url().startsWith(origin) || outside.push(request.url()));
  await page.route("**/editor/", async (route) => {
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "default-src 'self'; require-trusted-types-for 'script'",
    };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  expect((await page.reload()).headers()).toHaveProperty("content-security-policy");
  await expect.poll(() => looksOf(page)).toEqual(plain);
  expect(page.workers()).toHaveLength(1);

  await ROUNDS.maze.draw(editor);
  await editor.link();
  await editor.press("Close");
  await editor.press("Play");
  const game = gameOn(page, "arcade-maze");
  await game.is("ready");
  await ROUNDS.maze.play(page, game);
  expect([await page.evaluate(() => violations), outside]).toEqual([[], []]);
});

test("a shared level's page says that it is loading, and shows no empty field", async ({
  page,
  editor,
}) => {
  const link = await editor.link();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/parts-*/**", async (route) => {
    if (!/\/maze(-modes)?\.js/.test(route.request().url())) await released;
    await route.continue();
  });
  await page.goto(link, { waitUntil: "commit" });
  const game = page.locator("arcade-maze");
  const note = page.getByText("Loading the level…");
  await expect(game.locator("[part=field]")).toBeAttached();
  await expect(note).toBeVisible();
  await expect(game).toHaveCSS("opacity", "0");
  release();
  await expect(game).toHaveCSS("opacity", "1");
  await expect(note).toBeHidden();
});
