import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/list.ts";
import { succeedIn } from "../support/command.ts";

const list = (...words) => succeedIn(".", process.execPath, "dist/lib/cli.js", "list", ...words);

test("list --json gives each game's modes, and counts their levels", () => {
  const games = JSON.parse(list("--json"));
  expect(games.map(({ game }) => game)).toEqual(GAME_NAMES);
  expect(games[0].modes).toContainEqual({ mode: "campaign", levels: 40 });
  expect(games[4].modes).toEqual([
    { mode: "classic", levels: 12 },
    { mode: "endless", levels: 0 },
    { mode: "dark", levels: 12 },
    { mode: "doors", levels: 12 },
  ]);
});

test("list prints the same for people", () => {
  expect(list()).toContain("maze\n  classic   12 levels\n  endless\n");
});
