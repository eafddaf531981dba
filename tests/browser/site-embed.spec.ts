import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import vue from "@vitejs/plugin-vue";
import { build } from "vite";
import { serveFolder } from "../../scripts/static-server.ts";
import { expect, gameOn, test } from "../support/site.ts";

test.use({ serviceWorkers: "block" });

const AWKWARD = `"Hi" & 'bye' </script><b>{{ 1 }} {x} \\ &amp; 🕹`;
const GATE = "/in?a=1&b={2}";

const field = (page, name) => page.getByRole("main").getByLabel(name, { exact: true });

async function snippetOf(page, format) {
  await page.getByRole("radio", { name: format }).check();
  return page.locator(".output pre").textContent();
}

/** What a player would find: the first state, the words, the colours and the gate. */
async function describe(page, name) {
  const game = gameOn(page, `arcade-${name}`);
  await game.host.scrollIntoViewIfNeeded();
  await game.is("ready");
  return game.host.evaluate((element) => ({
    state: { ...element.state, seed: 0 },
    attributes: ["mode", "speed", "lives", "theme", "lang", "sound"].map((key) => element[key]),
    title: element.shadowRoot.querySelector("slot[name=title]").textContent,
    background: getComputedStyle(element.shadowRoot.querySelector("[part~=frame]")).backgroundColor,
    href: element.href,
  }));
}

const SETUPS = {
  async maze(page) {
    await page.getByRole("radio", { name: "Maze" }).check();
    await field(page, "Your own level").fill("3033\n3113\n3303");
    await field(page, "Gate address").fill(GATE);
    await field(page, "Text of the plain link").fill(AWKWARD);
  },
  async breakout(page) {
    await field(page, "Speed").selectOption("fast");
    await field(page, "Balls").fill("7 4");
    await field(page, "Language").selectOption("de");
    await field(page, "Start with sound on").check();
  },
};

const MOUNTS = {
  React: [
    "jsx",
    'import { createRoot } from "react-dom/client"; createRoot(root).render(<Game />)',
  ],
  Vue: ["vue", 'import { createApp } from "vue"; createApp(Game).mount(root)'],
  Svelte: ["svelte", 'import { mount } from "svelte"; mount(Game, { target: root })'],
};

/** Builds each framework's snippet, unchanged, into a page of its own. */
async function buildComponents(folder, snippets) {
  for (const [format, [extension, mount]] of Object.entries(MOUNTS)) {
    writeFileSync(`${folder}/Game.${extension}`, snippets[format]);
    writeFileSync(
      `${folder}/${format}.jsx`,
      `import Game from "./Game.${extension}"; const root = document.querySelector("main"); ${mount}`,
    );
    writeFileSync(
      `${folder}/${format}.html`,
      `<!doctype html><main></main><script type="module" src="./${format}.jsx"></script>`,
    );
  }
  writeFileSync(`${folder}/tsconfig.json`, "{}");
  await build({
    configFile: false,
    root: folder,
    logLevel: "error",
    plugins: [vue(), svelte({ configFile: false })],
    resolve: { alias: { "pocket-arcade/auto": "/pocket-arcade/auto.js" } },
    publicDir: resolve("dist/site"),
    build: {
      minify: false,
      rolldownOptions: {
        external: ["/pocket-arcade/auto.js"],
        input: Object.keys(MOUNTS).map((format) => `${folder}/${format}.html`),
      },
    },
  });
}

for (const [name, setUp] of Object.entries(SETUPS)) {
  test(`every output of the builder gives the previewed ${name}`, async ({ page, site }, info) => {
    await page.goto(`${site.url}embed/`);
    await setUp(page);
    await field(page, "Title").fill(AWKWARD);
    await field(page, "Theme").selectOption("dark");
    await field(page, "Frame").fill("#102030");
    await expect(page.locator(".preview slot[name=title]")).toHaveText(AWKWARD);
    const previewed = await describe(page, name);
    expect(previewed).toMatchObject({
      background: "rgb(16, 32, 48)",
      href: name === "maze" ? GATE : null,
    });

    const folder = info.outputPath("project");
    mkdirSync(folder, { recursive: true });
    const snippets = {};
    for (const format of ["HTML", "iframe", ...Object.keys(MOUNTS)])
      snippets[format] = await snippetOf(page, format);
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download a 404 page" }).click();
    await (await saved).saveAs(`${folder}/404.html`);

    await buildComponents(folder, snippets);
    for (const format of ["HTML", "iframe"])
      writeFileSync(
        `${folder}/dist/${format}.html`,
        `<!doctype html><meta charset="utf-8">${snippets[format]}`,
      );
    const host = await serveFolder(`${folder}/dist`);
    try {
      const pages = ["HTML", ...Object.keys(MOUNTS)].map((format) => `${host.url}/${format}.html`);
      for (const address of [...pages, pathToFileURL(`${folder}/404.html`).href]) {
        await page.goto(address);
        expect(await describe(page, name), address).toEqual(previewed);
        if (name !== "maze") continue;
        const link = await page.evaluate(() => {
          const child = document.querySelector("arcade-maze > a");
          return [child.getAttribute("href"), child.textContent];
        });
        expect(link, address).toEqual([GATE, AWKWARD]);
      }
      await page.goto(`${host.url}/iframe.html`);
      expect(await describe(page.frameLocator("iframe"), name)).toEqual({
        ...previewed,
        href: null,
      });
    } finally {
      host.close();
    }
  });
}

test("an address sets the game and nothing else", async ({ page, site }) => {
  const extras =
    "href=/in&src=/levels.txt&replay=x&onclick=x&style=x&id=x&texts={}&color-field=url(x)";
  for (const path of ["frame/maze/", "maze/"]) {
    await page.goto(`${site.url}${path}?${extras}#stage=2&${extras}`);
    const game = gameOn(page, "arcade-maze");
    await game.is("ready");
    const names = await game.host.evaluate((element) => element.getAttributeNames());
    expect(names).toEqual([path === "maze/" ? "id" : "data-game", "stage"]);
  }
});

test("the builder warns of weak contrast and of a bad gate, and holds a good one shut", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}embed/`);
  const warnings = page.locator(".warnings");
  await field(page, "Text").fill("#000000");
  await expect(warnings).toHaveText(
    /“Text” on “Frame” has 1.3:1 and needs 4.5:1. This is on a dark page/,
  );
  await field(page, "Theme").selectOption("light");
  await expect(warnings).toBeEmpty();

  await page.getByRole("radio", { name: "Maze" }).check();
  await field(page, "Gate address").fill("javascript:void 0");
  await expect(field(page, "Gate address")).toHaveAccessibleDescription(
    /Use an http, https or relative/,
  );
  expect(await snippetOf(page, "HTML")).not.toContain("href");

  await field(page, "Gate address").fill("/in");
  await page.locator(".preview [part~=link]").press("Enter");
  await expect(page.getByText("On your page, this opens /in")).toBeVisible();
  await expect(page).toHaveURL(`${site.url}embed/`);
});

test("the reference names all that the manifest holds", async ({ page, site }) => {
  const [element] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0]
    .declarations;
  await page.goto(`${site.url}embed/reference/`);
  for (const group of ["attributes", "events", "slots", "cssParts", "cssProperties"]) {
    await expect(page.locator(`#${group} dt`)).toHaveText(element[group].map(({ name }) => name));
  }
});

test("options chosen inside the preview go into the code", async ({ page, site }) => {
  await page.goto(`${site.url}embed/`);
  await page.getByRole("radio", { name: "Snake" }).check();
  await field(page, "Mode").selectOption("arcade");
  await gameOn(page, "arcade-snake").is("ready");
  for (const name of ["Options", "Large", "Fog"])
    await page.locator(".preview").getByRole("button", { name }).click();
  await expect(page.locator(".output pre")).toContainText(
    '<arcade-snake mode="arcade" board="large" modifiers="walls fog">',
  );
});
