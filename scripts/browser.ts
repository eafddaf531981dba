import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const findOnPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
    )
    .find(existsSync);

const findBrowser = (): string | undefined =>
  process.env.ARCADE_BROWSER ||
  (findOnPath(...NAMES) ?? [chromium.executablePath()].find(existsSync));

function installBrowser(): void {
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = isDebianRoot
    ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
    : "npx playwright install chromium";
  execSync(command, { stdio: "inherit" });
}

/** How to start Chromium: the one in `ARCADE_BROWSER`, one on PATH, or one installed now. */
export function launchOptions() {
  if (!findBrowser()) installBrowser();
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chromium found. Set ARCADE_BROWSER to one.");
  return { executablePath, args: ["--disable-gpu"] };
}
