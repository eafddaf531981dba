import AxeBuilder from "@axe-core/playwright";
import { LESSONS } from "../../site/learn/outline.ts";
import { expect, gameOn, test } from "../support/fixtures.ts";
import { followMaze } from "../support/maze-way.ts";

const POLICY = "default-src 'self'; require-trusted-types-for 'script'";

test.use({ serviceWorkers: "block" });

/** Opens a lesson under a strict policy. Returns the list that gathers its errors and violations. */
async function openLesson(page, origin, lesson, folder = "") {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.route("**/learn/*/", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": POLICY };
    await route.fulfill({ response, headers });
  });
  await page.goto(`${origin}/site/${folder}learn/${lesson}/`);
  return complaints;
}

async function wake(figure) {
  await figure.evaluate((element) => element.scrollIntoView());
  await expect(figure).toHaveAttribute("data-awake");
  return figure;
}

const figureOn = (page, id) => wake(page.locator(`[data-figure=${id}]`));

/** What a figure draws and finds, without its controls. */
const shownBy = (figure) =>
  figure.evaluate((element) => {
    const shapes = [...element.querySelectorAll(".drawing *")].map((shape) =>
      [...shape.attributes].map(({ name, value }) => name + value).sort(),
    );
    const texts = [...element.querySelectorAll(".drawing, .findings, .working")];
    return `${shapes} ${texts.map((each) => each.textContent)}`;
  });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Each way in which a figure can be worked, by name. */
async function usesOf(page, figure) {
  const uses = [];
  const each = async (selector, name, use) => {
    for (const control of await figure.locator(selector).all())
      uses.push([name, () => use(control)]);
  };
  await each(".back", "step", (button) => button.press("Enter"));
  await each("[type=range]", "scrub", async (slider) => {
    const isLow = await slider.evaluate(({ value, min }) => value === min);
    await slider.press(isLow ? "End" : "Home");
  });
  await each(".choice", "choose", (group) =>
    group.locator(":not(:checked):is(input)").last().click(),
  );
  await each(".buttons button:first-child", "press", (button) => button.click());
  await each(".handle", "nudge", (handle) => handle.press("Shift+ArrowRight"));
  await each(".handle", "drag", async (handle) => {
    const [x, y] = await middleOf(handle);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y - 20);
    await page.mouse.up();
  });
  await each(".cursor", "edit by key", async (cursor) => {
    await cursor.press("ArrowDown");
    await cursor.press("Enter");
  });
  await each(".pickable", "tap", (picture) => picture.click({ position: { x: 150, y: 25 } }));
  return uses;
}

for (const lesson of LESSONS) {
  test(`every control of every figure responds, under a strict policy: ${lesson}`, async ({
    page,
    origin,
  }) => {
    test.slow();
    const complaints = await openLesson(page, origin, lesson);
    const figures = await page.locator("[data-figure]").all();
    expect(figures.length).toBeGreaterThanOrEqual(4);

    for (const figure of figures) {
      const id = await figure.getAttribute("data-figure");
      const first = await shownBy(await wake(figure));
      const uses = await usesOf(page, figure);
      expect(uses.length, id).toBeGreaterThan(0);
      for (const [name, use] of uses) {
        await use();
        await expect.poll(() => shownBy(figure), `${id}: ${name}`).not.toBe(first);
        await figure.locator(".reset").press("Enter");
        await expect.poll(() => shownBy(figure), `${id}: reset after ${name}`).toBe(first);
      }
    }
    expect(complaints).toEqual([]);
  });
}

test("a figure asks for frames only while it plays in sight", async ({ page, origin }) => {
  await page.clock.install();
  await openLesson(page, origin, "breakout");
  const figure = await figureOn(page, "shot");
  await expect(page.locator("[data-figure=round]")).not.toHaveAttribute("data-awake");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => ask(callback, window.asked++);
  });
  /** Lets what has just happened settle, and counts the frames of the quarter second after. */
  async function framesAsked() {
    await page.clock.runFor(150);
    await page.evaluate("asked = 0");
    await page.clock.runFor(250);
    return page.evaluate("asked");
  }
  const slider = figure.getByRole("slider", { name: "Tick" });
  const button = figure.locator(".timeline button").first();
  expect(await framesAsked()).toBe(0);

  await button.press("Enter");
  expect(await framesAsked()).toBeGreaterThan(10);
  await page.clock.runFor(3000);
  await expect(slider).toHaveValue("52");
  expect(await framesAsked()).toBe(0);

  await button.press("Enter");
  expect(await framesAsked()).toBeGreaterThan(10);
  await page.evaluate(() => scrollTo(0, 3000));
  await expect(button).toHaveAccessibleName("Play");
  expect(await framesAsked()).toBe(0);
  expect(Number(await slider.inputValue())).toBeLessThan(52);
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: "dark" });

  test("a finger drags a handle without scrolling, and the page stays accessible", async ({
    page,
    origin,
  }) => {
    await openLesson(page, origin, "escape", "de/");
    const figure = await figureOn(page, "overlap");
    const handle = figure.getByRole("slider", { name: "Quadrat" });
    expect((await handle.boundingBox()).width).toBeGreaterThanOrEqual(44);
    const top = await page.evaluate(() => scrollY);

    const [x, y] = await middleOf(handle);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const down of [20, 40, 60]) await touch("touchMove", { x, y: y + down });
    await touch("touchEnd");

    await expect(figure.locator(".verdict")).toHaveText("Überlappung auf beiden Achsen: Treffer.");
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([
      top,
      320,
    ]);
    const { violations } = await new AxeBuilder({ page }).include("#overlap").analyze();
    expect(violations).toEqual([]);
  });
});

test("the maze lesson's gate leads to the last lesson, where the sixth game plays", async ({
  page,
  origin,
}) => {
  const complaints = await openLesson(page, origin, "maze", "pt/");
  const gate = gameOn(page, "arcade-maze");
  await gate.host.scrollIntoViewIfNeeded();
  await gate.is("ready");
  await followMaze(await gate.get("state"), async (...shares) =>
    page.mouse.move(...(await gate.at(...shares))),
  );
  await expect(page).toHaveURL(`${origin}/site/pt/learn/replays/`);

  const game = gameOn(page, "arcade-catch");
  await game.host.scrollIntoViewIfNeeded();
  await expect(game.host.getByText("Pega-estrelas")).toBeVisible();
  await game.field.press("Enter");
  await game.is("playing");
  expect(complaints).toEqual([]);
});

test("a slider's focus ring goes round its label, not through it", async ({ page, origin }) => {
  await openLesson(page, origin, "maze");
  const slider = page.locator(".slider", { hasText: "Difficulty" }).first();
  await slider.scrollIntoViewIfNeeded();
  await slider.locator("input").press("ArrowLeft");
  await expect(slider).toHaveCSS("outline-style", "solid");
  await expect(slider.locator("input")).toHaveCSS("outline-style", "none");
});
