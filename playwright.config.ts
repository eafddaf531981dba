import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on a second try is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "dot",
  use: { launchOptions: launchOptions(), viewport: { width: 1000, height: 800 } },
});
