import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { addCommand } from "../../src/cli/commands/list.ts";
import { GAME_NAMES } from "../../src/games/list.ts";

async function list(...words) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const program = new Command();
  addCommand(program);
  await program.parseAsync(["list", ...words], { from: "user" });
  const printed = log.mock.calls.join("\n");
  log.mockRestore();
  return printed;
}

test("list --json gives each game's modes, and counts their levels", async () => {
  const games = JSON.parse(await list("--json"));
  expect(games.map(({ game }) => game)).toEqual(GAME_NAMES);
  expect(games[0].modes).toContainEqual({ mode: "campaign", levels: 40 });
  expect(games[4].modes).toEqual([
    { mode: "classic", levels: 12 },
    { mode: "endless", levels: 0 },
    { mode: "dark", levels: 12 },
    { mode: "doors", levels: 12 },
  ]);
});

test("list prints the same for people", async () => {
  expect(await list()).toContain("maze\n  classic   12 levels\n  endless\n");
});
