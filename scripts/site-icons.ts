// Draws the app's PNG icons from `site/public/icon.svg`. Run it with tsx when that changes.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.ts";

const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Systems cut an icon to their own shape, so the picture keeps clear of the edges.
  const icon = readFileSync("site/public/icon.svg", "utf8");
  await page.setContent(`<body style="margin:10%;background:#224;overflow:hidden">${icon}`);
  await page.screenshot({ path: `site/public/icon-${size}.png` });
}
await browser.close();
