import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. The browsers are the system's own, driven by `drivers/`.
export default defineConfig({
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  outputDir: "../../test-results/other-browsers",
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
