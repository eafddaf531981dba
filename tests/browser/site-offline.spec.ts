import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stampRelease } from "../../scripts/site-release.ts";
import { putAppleAhead } from "../support/apple.ts";
import { builtPages, expect, GAME_NAMES, gameOn, test } from "../support/site.ts";

const releaseOf = (page) => page.locator("html").getAttribute("data-release");
const cachedReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

async function visitOnce(page, address) {
  await page.goto(address);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Another release, in which every on-demand part has a new address and the old ones are gone. */
function nextRelease(folder) {
  cpSync("dist/site", folder, { recursive: true });
  const inPackage = (name) => join(folder, "pocket-arcade", name);
  const parts = readdirSync(inPackage("")).find((name) => name.startsWith("parts-"));
  renameSync(inPackage(parts), inPackage("parts-next"));
  writeFileSync(
    inPackage("auto.js"),
    readFileSync(inPackage("auto.js"), "utf8").replace(parts, "parts-next"),
  );
  stampRelease(folder);
  return folder;
}

test("after one visit, every game plays and every page opens with the server gone", async ({
  page,
  site,
}) => {
  await visitOnce(page, site.url);
  site.isDown = true;

  for (const name of GAME_NAMES) {
    await page.goto(site.url);
    await page.locator(`.cabinet[data-game=${name}]`).click();
    const game = gameOn(page, `arcade-${name}`);
    await game.is("ready");
    await page.evaluate(() => addEventListener("arcade-start", () => (window.hasStarted = true)));
    await page.keyboard.press(name === "maze" ? "Space" : "ArrowRight");
    await expect.poll(() => page.evaluate(() => window.hasStarted)).toBe(true);
    for (const link of await page.locator("#modes a").all()) {
      const mode = (await link.getAttribute("href")).replace("#mode=", "");
      await link.click();
      await expect(game.host).toHaveAttribute("mode", mode);
      await game.is("ready");
    }
  }

  const statuses = await page.evaluate(
    (addresses) => Promise.all(addresses.map(async (address) => (await fetch(address)).status)),
    builtPages().map((path) => site.url + path),
  );
  expect(new Set(statuses)).toEqual(new Set([200]));
  for (const address of ["de/snake/index.html?from=mail", "de/snake#speed=slow"]) {
    await page.goto(site.url + address);
    await gameOn(page, "arcade-snake").is("ready");
  }
  await expect(page).toHaveURL(`${site.url}de/snake/#speed=slow`);
});

test("a new release takes over without ending a round or losing a score", async ({
  page,
  context,
  site,
}, info) => {
  await putAppleAhead(page);
  await visitOnce(page, `${site.url}snake/`);
  const first = await releaseOf(page);
  const game = gameOn(page, "arcade-snake");
  await game.call("start");
  await game.is("lost");
  await expect(game.host.locator("[part~=result]")).toContainText("New best");
  await game.host.evaluate(async (element) => {
    await element.start();
    element.pause();
  });
  const round = await game.get("state");

  site.folder = nextRelease(info.outputPath("next"));
  const other = await context.newPage();
  const takenOver = page.evaluate(
    () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve())),
  );
  await other.goto(site.url);
  await takenOver;
  await other.reload();
  const second = await releaseOf(other);
  expect(second).not.toBe(first);

  // The old page goes on, and still gets a part that the server no longer has.
  await game.is("paused");
  expect(await game.get("state")).toEqual(round);
  await game.host.getByRole("button", { name: "Options" }).click();
  await expect(game.host.locator("[part~=sheet]")).toBeVisible();
  expect(await cachedReleases(other)).toEqual([first, second]);

  site.isDown = true;
  await page.reload();
  expect(await releaseOf(page)).toBe(second);
  await expect(game.host.locator("[part~=result]")).toContainText("Best 4");
  await expect.poll(() => cachedReleases(page)).toEqual([second]);
});

test("a release with a file missing never replaces a whole one", async ({ page, site }, info) => {
  await visitOnce(page, `${site.url}snake/`);
  const first = await releaseOf(page);
  site.folder = nextRelease(info.outputPath("next"));
  rmSync(join(site.folder, "pocket-arcade/parts-next/snake.js"));

  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(fate).toBe("redundant");
  await page.reload();
  expect(await releaseOf(page)).toBe(first);
  await gameOn(page, "arcade-snake").is("ready");
});

test("the browser finds the app fit to install, in the page's language", async ({ page, site }) => {
  await visitOnce(page, site.url);
  await page.goto(`${site.url}de/snake/`);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: `${site.url}de/`, scope: site.url });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
