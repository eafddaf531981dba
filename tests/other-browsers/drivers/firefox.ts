import puppeteer from "puppeteer-core";
import { findOnPath } from "../../../scripts/browser.ts";
import { type Driver, WINDOW } from "./driver.ts";

/** Firefox over WebDriver BiDi. */
export async function firefox(pixelRatio: number): Promise<Driver> {
  const executablePath = process.env.ARCADE_FIREFOX || findOnPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("No Firefox found. Install it, or set ARCADE_FIREFOX.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { ...WINDOW, deviceScaleFactor: pixelRatio },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (code, ...values) => page.evaluate(code, ...values),
    moveMouse: (x, y) => page.mouse.move(x, y),
    setButton: (isDown) => page.mouse[isDown ? "down" : "up"](),
    setKey: (key, isDown) => page.keyboard[isDown ? "down" : "up"](key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
