// Makes the pictures in docs/images from the built loader, with a bot at the controls.
import { chromium } from "@playwright/test";
import { SECOND } from "../src/core/time.ts";
import { playByBot } from "./bot-hands.ts";
import { launchOptions } from "./browser.ts";
import { serveFolder } from "./static-server.ts";

interface Shot {
  game: string;
  mode: string;
  /** The element's other attributes. */
  with: string;
  seconds: number;
}

const SHOTS: Record<string, Shot> = {
  breakout: { game: "breakout", mode: "campaign", with: "stage=6 theme=dark", seconds: 9 },
  blocks: { game: "blocks", mode: "swarm", with: "stage=8 theme=dark", seconds: 13 },
  snake: {
    game: "snake",
    mode: "arcade",
    with: "stage=4 modifiers=walls,portals,feast",
    seconds: 10,
  },
  escape: { game: "escape", mode: "collect", with: "", seconds: 5 },
  maze: { game: "maze", mode: "doors", with: "stage=6", seconds: 5.3 },
  "maze-dark": { game: "maze", mode: "dark", with: "stage=4 theme=dark", seconds: 2.6 },
};

const asked = process.argv.slice(2);
const server = await serveFolder("dist");
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, { game, mode, seconds, ...shot }] of Object.entries(SHOTS)) {
    if (asked.length && !asked.includes(name)) continue;
    const page = await browser.newPage();
    const body = `<!doctype html><html lang=en><script type=module src=/auto.js></script>
      <style>::part(field){outline:none}</style>
      <arcade-${game} mode=${mode} seed=7 ${shot.with} style="width:480px"></arcade-${game}>`;
    await page.route("**/shot", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(`${server.url}/shot`);
    const host = page.locator(`arcade-${game}`);
    await host.locator(".ready").waitFor();
    await playByBot(page, host, [game, mode], ({ time }) => time >= seconds * SECOND);
    if (!(await host.locator(".playing").count())) throw new Error(`The run for ${name} ended.`);

    const path = `docs/images/${name}.png`;
    await host.screenshot({ path, omitBackground: true });
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
