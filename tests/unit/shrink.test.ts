import { expect, test } from "vitest";
import { PRIVATE_NAMES } from "../../scripts/shrink.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { runOf } from "../support/runs.ts";

const TRANSLATIONS = import.meta.glob("../../src/shell/later/locales/**/de.ts", {
  eager: true,
  import: "locale",
});

function keysIn(value) {
  const keys = new Set();
  JSON.stringify(value, (key, inner) => keys.add(key) && inner);
  return keys;
}

test("the build shortens no name that is the key of a text", () => {
  const keys = keysIn(TRANSLATIONS);
  expect(keys).toContain("on");
  expect(PRIVATE_NAMES.filter((name) => keys.has(name))).toEqual([]);
});

test.each(GAME_NAMES)("the build shortens no name in a state or set-up of %s", async (game) => {
  for (const mode of Object.keys((await loadGame(game)).modes)) {
    const { state, setup } = runOf(await loadMode(game, mode), { game, mode });
    const keys = keysIn({ ...state, ...setup });
    expect(keys).toContain("status");
    expect(PRIVATE_NAMES.filter((name) => keys.has(name))).toEqual([]);
  }
});
