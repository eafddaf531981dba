import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

const TALL = '<div style="height:5000px"></div>';
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const STRICT =
  "default-src 'self'; style-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

test.beforeEach(({ page }) => freeze(page));

for (const name of GAME_NAMES) {
  const tag = `arcade-${name}`;

  for (const script of ["auto.js", "pocket-arcade.js"]) {
    test(`${name} by ${script} adds no global, style, cookie or outside request, and takes no focus`, async ({
      page,
      open,
      origin,
    }) => {
      await open(`<input autofocus><${tag}></${tag}>`, { head: "" });
      const outside = [];
      page.on(
        "request",
        (request) => request.url().startsWith(origin) || outside.push(request.url()),
      );
      const look = () =>
        page.evaluate(() => ({
          globals: Object.getOwnPropertyNames(window).filter((key) => !key.startsWith("__")),
          sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
          body: document.body.innerHTML,
          cookie: document.cookie,
        }));
      await expect(page.locator("input")).toBeFocused();
      const before = await look();
      await page.addScriptTag({ url: `/${script}`, type: script === "auto.js" ? "module" : "" });
      const game = gameOn(page, tag);
      await game.is("ready");
      await expect(page.locator("input")).toBeFocused();
      await startByKey(page, game);
      await loseByKeys(page, game);
      expect([await look(), outside]).toEqual([before, []]);
    });
  }

  test(`${name} shifts nothing on arrival, given its line of CSS`, async ({ page, open }) => {
    await open(
      `<style>${tag} { display: block; height: 32rem }</style><${tag}></${tag}><p>Below</p>`,
      { head: "" },
    );
    const before = await page.getByText("Below").boundingBox();
    await page.addScriptTag({ url: "/auto.js", type: "module" });
    const game = gameOn(page, tag);
    await game.is("ready");
    expect(await page.getByText("Below").boundingBox()).toEqual(before);
    expect((await game.host.locator("[part=frame]").boundingBox()).height).toBe(512);
  });

  test(`${name} leaves typing in other fields alone`, async ({ page, mount }) => {
    const game = await mount(name, "", {
      before:
        '<input><textarea></textarea><p><template shadowrootmode="open"><input></template></p>',
    });
    await startByKey(page, game);
    for (const field of await page.locator("input, textarea").all()) {
      await field.focus();
      await game.call("resume");
      const state = await game.get("state");
      await page.keyboard.type("wasd pr");
      for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
      expect(await field.evaluate(({ value, selectionStart }) => [value, selectionStart])).toEqual([
        "wasd pr",
        6,
      ]);
      expect(await game.get("state")).toEqual(state);
      await game.is("playing");
    }
  });

  test(`${name} keeps its own keys from scrolling the page, and no others`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, "", { after: `<button>After</button>${TALL}` });
    await page.evaluate(() => {
      window.cancelled = [];
      addEventListener("keydown", (event) => event.defaultPrevented && cancelled.push(event.code));
    });
    await startByKey(page, game);
    for (const key of ["Space", ...ARROWS])
      for (let press = 0; press < 10; press++) await page.keyboard.press(key);
    expect(await page.evaluate(() => [scrollY, cancelled.splice(0).length])).toEqual([0, 51]);

    for (const key of ["Control+KeyA", "Alt+ArrowUp", "Meta+KeyS", "Control+Space", "KeyX", "Tab"])
      await page.keyboard.press(key);
    expect(await page.evaluate(() => cancelled)).toEqual([]);
    await page.getByRole("button", { name: "After" }).focus();
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test(`the wheel scrolls the page over ${name}`, async ({ page, mount }) => {
    const game = await mount(name, "", { after: TALL });
    await page.mouse.move(...(await game.at(0.8, 0.2)));
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test(`${name} looks and plays the same under a strict Content Security Policy`, async ({
    page,
    mount,
  }) => {
    const plain = await (await mount(name, 'seed="1"')).host.screenshot();
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) =>
        violations.push(event.violatedDirective),
      );
    });
    const game = await mount(name, 'seed="1"', { headers: { "content-security-policy": STRICT } });
    expect((await game.host.screenshot()).equals(plain)).toBe(true);
    await game.set({ sound: true, lang: "de", theme: "classic" });
    await startByKey(page, game);
    await loseByKeys(page, game);
    await game.host.locator("[part~=options]").click();
    await expect(game.host.locator("[part=sheet]")).toBeVisible();
    expect(await page.evaluate(() => violations)).toEqual([]);
  });

  test(`${name} plays in a sandboxed frame`, async ({ page, origin }) => {
    // A frame may reach loopback only if its page really came from there.
    await page.goto(`${origin}/auto.js`);
    const inner = `<!doctype html><script type='module' src='/auto.js'></script><${tag}></${tag}>`;
    await page.setContent(
      `<iframe sandbox="allow-scripts" width="700" height="750" srcdoc="${inner}"></iframe>`,
    );
    const game = gameOn(page.frameLocator("iframe"), tag);
    await game.is("ready");
    await startByKey(page, game);
    await loseByKeys(page, game);
    await expect(game.host.getByRole("status")).not.toBeEmpty();
  });
}

test("keys reach only the game that has focus", async ({ page, mount }) => {
  const first = await mount("snake", 'style="width:300px"', {
    after: '<arcade-snake id="other" style="width:300px"></arcade-snake>',
  });
  const other = gameOn(page, "#other");
  await other.call("start");
  await first.field.focus();
  await page.keyboard.press("ArrowUp");
  expect([(await first.get("state")).heading, (await other.get("state")).heading]).toEqual([0, 1]);
});

for (const parent of [
  "display:grid;grid-template-columns:1fr",
  "display:flex",
  "float:left",
  "position:absolute",
]) {
  test(`a game neither stretches nor collapses in a parent with ${parent}`, async ({
    page,
    mount,
  }) => {
    const game = await mount("snake", "", {
      before: `<div style="${parent}"><div>`,
      after: "</div></div>",
    });
    expect((await game.host.boundingBox()).width).toBe(576);
    await page.setViewportSize({ width: 375, height: 700 });
    expect((await game.host.boundingBox()).width).toBeGreaterThan(350);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
}
