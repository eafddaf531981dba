import { expect, test } from "vitest";
import { runIn } from "../support/command.ts";

test("a mistyped build step fails, and names the steps", () => {
  const { status, stderr } = runIn(
    ".",
    process.execPath,
    "--import=tsx",
    "scripts/build.ts",
    "lodaer",
  );
  expect(stderr).toContain('Unknown step "lodaer". Use loader, script,');
  expect(status).toBe(1);
}, 60_000);
