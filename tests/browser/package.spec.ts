import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runIn, startServing, succeedIn } from "../support/command.ts";
import { expect, GAME_NAMES, gameOn } from "../support/fixtures.ts";
import { commandIn, playSnake, test } from "../support/installed.ts";
import { followMaze } from "../support/maze-way.ts";

// One worker takes the whole file, so the package is packed and installed once.
test.describe.configure({ mode: "default", timeout: 240_000 });

const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const tool = (name) => resolve("node_modules/.bin", name);

/** Lends the project packages from the checkout, which spares a download. */
function lend(project, names) {
  for (const name of names) {
    const path = join(project, "node_modules", name);
    fs.mkdirSync(dirname(path), { recursive: true });
    if (!fs.existsSync(path)) fs.symlinkSync(resolve("node_modules", name), path, "junction");
  }
}

function copyInto(project, source) {
  const folder = join(project, source);
  const filter = (path) => !/(node_modules|dist|pocket-arcade)$/.test(path);
  fs.cpSync(source, folder, { recursive: true, filter });
  return folder;
}

/** A plain example, with the files that it needs beside it. */
function staticExample(project, name) {
  const folder = copyInto(project, `examples/${name}`);
  succeedIn(folder, commandIn(project), "embed", "pocket-arcade");
  return folder;
}

test("every entry imports in plain Node, which then exits by itself", ({ project }) => {
  const { exports } = readJson(join(project, "node_modules/pocket-arcade/package.json"));
  const named = Object.keys(exports).filter((key) => !/\*|\.json$/.test(key));
  const entries = [...named, ...GAME_NAMES, "dist/auto.js", "dist/pocket-arcade.js"];
  const script = `
    for (const entry of process.argv.slice(1)) await import(entry);
    const { loadMode } = await import("pocket-arcade/engine");
    console.log((await loadMode("snake")).texts.title);`;
  const specifiers = entries.map((entry) => `pocket-arcade/${entry.replace("./", "")}`);
  expect(
    runIn(project, process.execPath, "--input-type=module", "--eval", script, ...specifiers),
  ).toMatchObject({ status: 0, stdout: "Snake\n", stderr: "" });
});

test("the types cover tags, properties, events and JSX", ({ project }) => {
  lend(project, ["preact", "@types/react"]);
  const folder = copyInto(project, "tests/consumer");
  expect(runIn(folder, tool("tsc"))).toMatchObject({ status: 0, stdout: "" });
});

test("the installed command serves the arcade", async ({ page, project }) => {
  const { url, stop } = await startServing(commandIn(project), "--port", "0");
  try {
    await page.goto(`${url}snake`);
    await expect(page).toHaveURL(`${url}snake/`);
    await playSnake(page);
  } finally {
    await stop();
  }
});

test("the two printed lines work, however odd the folder's name", async ({
  page,
  project,
  serve,
}) => {
  const lines = succeedIn(project, commandIn(project), "embed", `my "games" <b> é`);
  fs.writeFileSync(join(project, "index.html"), `<!doctype html>${lines}`);
  await page.goto(await serve(project));
  await playSnake(page);
});

for (const [entry, tags] of [
  ["auto", GAME_NAMES],
  ["maze", ["maze"]],
]) {
  test(`bundled, pocket-arcade/${entry} registers ${tags}`, async ({ page, project, serve }) => {
    const folder = join(project, `bundle-${entry}`);
    fs.mkdirSync(folder);
    const html = `<script type="module">import "pocket-arcade/${entry}"</script><arcade-maze></arcade-maze>`;
    fs.writeFileSync(join(folder, "index.html"), html);
    succeedIn(folder, tool("vite"), "build");
    await page.goto(await serve(join(folder, "dist")));
    await gameOn(page, "arcade-maze").is("ready");
    const registered = (names) => names.filter((name) => customElements.get(`arcade-${name}`));
    expect(await page.evaluate(registered, GAME_NAMES)).toEqual(tags);
  });
}

test("example: a page opened from a file", async ({ page, project }) => {
  await page.goto(`${pathToFileURL(staticExample(project, "plain"))}/index.html`);
  const game = gameOn(page, "arcade-breakout");
  await game.host.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => game.get("score")).toBeGreaterThan(0);
});

test("example: a 404 page, at any depth", async ({ page, project, serve }) => {
  const folder = staticExample(project, "not-found");
  const url = await serve(folder);
  // As a host does: whatever is missing gets the 404 page, at the address that was asked for.
  await page.route(
    ({ pathname }) => !fs.existsSync(join(folder, pathname)),
    (route) => route.fulfill({ status: 404, path: join(folder, "404.html") }),
  );
  await page.goto(`${url}/gone`);
  await gameOn(page, "arcade-snake").is("ready");
  await page.goto(`${url}/blog/2020/long/gone/`);
  await playSnake(page);
  await expect(page.locator("[slot=lost]")).toBeVisible();
});

test("example: a front page behind a maze", async ({ page, browser, project, serve }) => {
  const url = await serve(staticExample(project, "gate"));
  await page.goto(url);
  const game = gameOn(page, "arcade-maze");
  await game.is("ready");
  await followMaze(await game.get("state"), async (...share) =>
    page.mouse.move(...(await game.at(...share))),
  );
  await expect(page.getByRole("heading")).toHaveText("Welcome");

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(url);
  await scriptless.getByRole("link", { name: "Enter the site" }).click();
  await expect(scriptless.getByRole("heading")).toHaveText("Welcome");
  await scriptless.close();
});

for (const [name, file] of [
  ["react", "App.tsx"],
  ["vue", "App.vue"],
  ["svelte", "App.svelte"],
]) {
  test(`example: ${name}`, async ({ page, project, serve }) => {
    const folder = copyInto(project, `examples/${name}`);
    const { scripts, dependencies, devDependencies } = readJson(join(folder, "package.json"));
    lend(project, Object.keys({ ...dependencies, ...devDependencies }));
    succeedIn(folder, tool("vite"), "build");

    succeedIn(folder, tool(scripts.types));

    // The checker must really know the tag, so it has to find fault with a spoilt copy.
    const source = fs.readFileSync(join(folder, file), "utf8");
    fs.writeFileSync(
      join(folder, file),
      source.replace("normal", "warp").replace("detail.score", "detail.points"),
    );
    const { stdout } = runIn(folder, tool(scripts.types));
    expect(stdout).toContain(`"warp"' is not assignable`);
    expect(stdout).toContain("'points' does not exist");

    await page.goto(await serve(join(folder, "dist")));
    await page.getByLabel("Fast").check();
    const game = await playSnake(page);
    expect(await game.get("speed")).toBe("fast");
    await expect(page.getByText(`Last score: ${await game.get("score")}`)).toBeVisible();
    await page.getByRole("button", { name: "Reset" }).click();
    await game.is("ready");
  });
}
