import AxeBuilder from "@axe-core/playwright";
import { WORDS } from "../../site/editor/texts/words.ts";
import { brokenWords } from "../support/broken-words.ts";
import { fingers } from "../support/devices.ts";
import { test } from "../support/editor.ts";
import { expect, GAME_NAMES } from "../support/fixtures.ts";

const EMPTY = "00000|00000|00000|00000";

async function blankMap(editor) {
  await editor.choose("blocks");
  await editor.text.fill(EMPTY.replaceAll("|", "\n"));
}

test("every tool draws by mouse, and each stroke is one step back", async ({ page, editor }) => {
  await blankMap(editor);
  for (const [tool, rows] of [
    ["Pencil", "11110|00010|00010|00000"],
    ["Line", "11000|01100|00110|00000"],
    ["Rectangle", "11110|10010|11110|00000"],
    ["Filled rectangle", "11110|11110|11110|00000"],
    ["Fill", "11111|11111|11111|11111"],
  ]) {
    await editor.press(tool);
    await editor.drag([
      [0, 0],
      [3, 0],
      [3, 2],
    ]);
    await editor.shows(rows);
    await page.keyboard.press("Control+z");
    await editor.shows(EMPTY);
  }
  await editor.press("Redo");
  await editor.press("Pencil");
  await editor.press("Mirror left and right");
  await editor.drag(
    [
      [0, 0],
      [1, 0],
    ],
    "right",
  );
  await editor.shows("00100|11111|11111|11111");
  await editor.press("Flip upside down");
  await page.getByLabel("Columns").first().fill("3");
  await page.keyboard.press("Enter");
  await editor.shows("111|111|111|001");
});

test("after a change, long text is not laid out until its field is entered", async ({
  page,
  editor,
}) => {
  await editor.choose("blocks");
  const rows = ["1".repeat(150), ...Array(149).fill("0".repeat(150))];
  await editor.text.fill(rows.join("\n"));
  const note = page.getByText("This text is long.");
  await expect(note).toBeHidden();
  const box = await editor.text.boundingBox();
  await editor.press("Flip upside down");
  await expect(note).toBeVisible();
  await expect(editor.text).toHaveCSS("content-visibility", "hidden");
  expect((await editor.text.boundingBox()).height).toBe(box.height);
  await editor.shows(rows.toReversed().join("|"));
  await editor.text.click();
  await expect(editor.text).toHaveCSS("content-visibility", "visible");
  await expect(note).toBeHidden();
  const place = () => editor.text.evaluate((field) => [field.selectionStart, field.scrollTop]);
  expect(await place()).toEqual([0, 0]);

  // Once seen, the text stays, and a click back into it lands where it points.
  await editor.text.evaluate((field) => field.scrollTo(0, 1000));
  await editor.text.click();
  const pointedAt = await place();
  expect(pointedAt[0]).toBeGreaterThan(5000);
  await page.getByLabel("Name", { exact: true }).click();
  await editor.text.click();
  expect(await place()).toEqual(pointedAt);
});

test("zooming keeps the cell under the pointer, and the hand moves the view", async ({
  page,
  editor,
}) => {
  await editor.choose("blocks");
  await editor.text.fill(`${"0".repeat(40)}\n`.repeat(60).trim());
  const drawn = async () => (await editor.text.inputValue()).replaceAll("\n", "").indexOf("1");
  const [[x, y], [nextX]] = await editor.at([20, 30], [21, 30]);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -400);
  await page.keyboard.up("Control");
  await editor.press("Pencil");
  // At four times the size, the old place of the next cell is still in this one.
  await page.mouse.click(nextX, y);
  await expect.poll(drawn).toBe(30 * 40 + 20);

  await editor.press("Undo");
  await editor.press("Move the view");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - (nextX - x) * 8, y);
  await page.mouse.up();
  await editor.press("Pencil");
  await page.mouse.click(x, y);
  await expect.poll(drawn).toBe(30 * 40 + 22);
});

test("a keyboard alone draws, and hears where it is", async ({ page, editor }) => {
  await blankMap(editor);
  const type = async (keys) => {
    for (const key of keys.split(" "))
      await page.keyboard.press(key.replace(/Up|Down|Left|Right/, "Arrow$&"));
  };
  await editor.board.focus();
  await type("Space Down Shift+Right 3 Down Enter Right Right Down Enter");
  await editor.shows("10000|11000|01110|01110");
  await expect(page.getByText("Column 4, row 4: Block")).toBeAttached();
  await type("Delete Up Enter Up Up Escape Control+z Control+z Control+y");
  await editor.shows("10000|11000|01110|01110");
  await type("Tab");
  await expect(editor.button("Undo")).toBeFocused();
});

test("typed text changes the picture, and bad text is kept with its place", async ({
  page,
  editor,
}) => {
  await editor.text.fill("[[0,1,1],\n [3,3,0]]");
  await editor.says("Shortest route: 3 squares.");
  await editor.text.fill("011\n3x0");
  await page.reload();
  await editor.shows("011|3x0");
  await expect(page.locator("#text-problem")).toContainText(
    'Line 2, column 2: Unknown character "x"',
  );
  await editor.press("Show the place");
  await page.keyboard.type("1");
  await editor.shows("011|310");
  await expect(page.locator("#text-problem")).toBeEmpty();
});

test("the verdict follows each stroke, and is drawn on the level", async ({ page, editor }) => {
  const isRedAt = async (cell) => {
    const [[x, y]] = await editor.at(cell);
    return page.locator(".board canvas").evaluate(
      (canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        const [red, green] = canvas
          .getContext("2d")
          .getImageData(x - box.x - 14, y - box.y, 1, 1).data;
        return red > green * 2;
      },
      [x, y],
    );
  };
  await editor.text.fill("01310");
  await editor.says("No route joins the two flags.");
  await expect.poll(() => isRedAt([2, 0])).toBe(true);
  await editor.drag([[2, 0]]);
  await editor.says("Shortest route: 4");
  await expect.poll(() => isRedAt([2, 0])).toBe(false);

  for (const [game, text, verdict] of [
    ["breakout", "dE............\nE....d........", "Bricks that no plain ball can reach: 1."],
    ["snake", "..>.#.", "Cells that the snake cannot reach: 1."],
    ["escape", "200,200,40,40,5,5", "A block hits the square before"],
    ["escape", "60,60,40,40,5,0", "There is a spot that no block ever reaches."],
  ]) {
    await editor.choose(game);
    await editor.text.fill(text);
    await editor.says(verdict);
  }
});

test("Snake keeps one start and two cells a portal; Escape's blocks move, aim and go", async ({
  page,
  editor,
}) => {
  await editor.choose("snake");
  await editor.text.fill("..>..\n.....");
  await editor.take("Start left");
  await editor.drag([[1, 1]]);
  await editor.take("Portal A");
  for (const column of [0, 4, 3]) await editor.drag([[column, 0]]);
  await editor.press("Flip sideways");
  await editor.shows(".A..A|...>.");

  await editor.choose("escape");
  await editor.text.fill("60,60,40,40,5,5");
  await editor.take("Left");
  await editor.drag([
    [30, 10],
    [34, 12],
  ]);
  await editor.press("Move a block");
  await editor.drag([
    [32, 11],
    [32, 31],
  ]);
  await editor.shows("60,60,40,40,5,5|300,300,50,30,-16,0");
  await editor.press("Aim a block");
  await editor.drag([
    [32, 31],
    [37, 21],
  ]);
  await page.getByLabel("Height").fill("999");
  await editor.press("Remove a block");
  await editor.drag([[7, 7]]);
  await editor.shows("300,250,50,200,10,-20");
});

test("the generator gives the same maze for the same seed", async ({ page, editor }) => {
  await page.getByText("Generate a maze").click();
  const generate = async (seed) => {
    await page.getByLabel("Seed").fill(seed);
    await editor.press("Generate");
    await editor.says("It can be won.");
    return editor.text.inputValue();
  };
  const maze = await generate("owl");
  expect(maze).toMatch(/^(\d{21}\n?){15}$/);
  expect(await generate("fox")).not.toBe(maze);
  expect(await generate("owl")).toBe(maze);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a cancelled stroke and a pinch leave nothing, and the next touch draws", async ({
    page,
    editor,
  }) => {
    await blankMap(editor);
    const hand = await fingers(page);
    const [first, second, third] = await editor.at([0, 0], [2, 0], [2, 2]);
    await hand.down(first);
    await hand.move(second);
    await hand.cancel();
    await hand.down(first);
    await hand.down(first, third);
    await hand.move(first, second);
    await hand.up();
    await hand.down(third);
    await hand.move(second);
    await hand.up();
    await editor.shows("00100|00100|00100|00000");
  });

  test("a long press is one edit, with no menu and no selection", async ({ page, editor }) => {
    await blankMap(editor);
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => (window.hasMenu ||= !event.defaultPrevented)),
    );
    const hand = await fingers(page);
    await hand.down(...(await editor.at([1, 1])));
    await page.waitForTimeout(1500);
    await hand.up();
    await editor.shows("00000|01000|00000|00000");
    await editor.press("Undo");
    await editor.shows(EMPTY);
    expect(await page.evaluate(() => [Boolean(window.hasMenu), `${getSelection()}`])).toEqual([
      false,
      "",
    ]);
  });
});

for (const [colorScheme, width, folder] of [
  ["light", 1280, ""],
  ["dark", 320, "de/"],
  ["light", 360, "pt/"],
]) {
  test(`/${folder}editor/ is accessible, ${colorScheme} at ${width} px`, async ({
    page,
    origin,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${origin}/site/${folder}editor/`);
    async function inspect(withAxe) {
      if (withAxe) expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      const faults = await page
        .locator("#editor :is(button, input, select, summary):visible")
        .evaluateAll((all) =>
          all.flatMap((control) => {
            const { width, height, right } = control.getBoundingClientRect();
            return Math.min(width, height) < 43.9 || right > innerWidth ? control.outerHTML : [];
          }),
        );
      expect(faults).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    for (const [index, game] of GAME_NAMES.entries()) {
      await page.locator(".games button").nth(index).click();
      await inspect(game === { "": "breakout", "de/": "escape", "pt/": "maze" }[folder]);
    }
    await page.locator("#level-text").fill("010");
    for (const action of [1, 2]) {
      await page.locator(".actions button").nth(action).click();
      await inspect(true);
      await page.keyboard.press("Escape");
    }
  });
}

/** The buttons whose content reaches into their padding. */
const cramped = (page) =>
  page.locator("#editor button:visible:not([title])").evaluateAll((all) =>
    all.flatMap((button) => {
      const content = new Range();
      content.selectNodeContents(button);
      const room = button.clientWidth - 2 * Number.parseFloat(getComputedStyle(button).paddingLeft);
      return content.getBoundingClientRect().width > room + 1 ? button.textContent : [];
    }),
  );

for (const folder of ["", "de/", "pt/"]) {
  test(`/${folder}editor/ has room for every word, in any game and width`, async ({
    page,
    origin,
  }) => {
    await page.goto(`${origin}/site/${folder}editor/`);
    await page.locator(".generator summary").click();
    for (const index of [...GAME_NAMES.keys()].reverse()) {
      await page.locator(".games button").nth(index).click();
      for (const width of [320, 360, 390, 768, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        expect.soft(await brokenWords(page), `${GAME_NAMES[index]} at ${width} px`).toEqual([]);
        expect.soft(await cramped(page), `${GAME_NAMES[index]} at ${width} px`).toEqual([]);
      }
    }
  });
}

test("text with an error is not judged, played or shared as the level before it", async ({
  page,
  editor,
}) => {
  const dialog = page.getByRole("dialog");
  await editor.choose("snake");
  await editor.press("New level");
  await editor.text.fill("#######\n#..>..#\n####");
  await editor.says("The text has an error.");
  for (const action of ["Play", "Share"]) {
    await editor.press(action);
    await expect(dialog.getByRole("alert")).toContainText("The text has an error.");
    await expect(dialog.locator("arcade-snake, textarea")).toHaveCount(0);
    if (action === "Share") await expect(editor.button("Download the file")).toBeDisabled();
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }

  await page.locator(".card").first().click();
  await editor.link();
  await dialog.locator(".segments button").last().click();
  await expect(dialog.getByRole("alert")).toContainText("Level 2: The text has an error.");
  await page.keyboard.press("Escape");

  await page.locator(".card").last().click();
  await editor.text.fill("#######\n#..>..#\n#######");
  await editor.says("Ready to play.");
  await editor.link();
});

test("text with an error stays with its level when levels are added, moved or deleted", async ({
  page,
  editor,
}) => {
  const unplayable = () =>
    page
      .locator(".card")
      .evaluateAll((all) => all.map((card) => Boolean(card.querySelector(".bad"))));
  await editor.text.fill("0x0");
  for (const [action, cards] of [
    ["Duplicate", [true, false]],
    [WORDS.en.earlier, [false, true]],
    ["New level", [false, false, true]],
    ["Delete", [false, true]],
  ]) {
    await editor.press(action);
    await expect.poll(unplayable, action).toEqual(cards);
  }
  await editor.shows("0x0");
  await editor.press("Delete");
  await expect.poll(unplayable).toEqual([false]);
});

test("one cell is singular in German", async ({ page, origin }) => {
  await page.goto(`${origin}/site/de/editor/`);
  await page.locator("#level-text").fill("3033\n3");
  await expect(page.locator("#text-problem")).toContainText("hat 1 Feld, braucht");
});

test("on a phone the tools are one row, in line with the panels", async ({ page, editor }) => {
  for (const width of [360, 390, 430]) {
    await page.setViewportSize({ width, height: 800 });
    const board = await editor.board.boundingBox();
    const tools = await page.locator(".tools .keys").boundingBox();
    expect([tools.x, tools.width]).toEqual([board.x, board.width]);
    expect(tools.height).toBeLessThan(88);
  }
});
