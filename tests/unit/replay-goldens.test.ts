import { expect, test } from "vitest";
import { readGoldens } from "../../scripts/goldens.ts";
import { hash } from "../../src/core/random.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { readReplay, writeReplay } from "../../src/replay/codec.ts";
import { Playback } from "../../src/replay/playback.ts";
import { loadReel } from "../../src/replay/reel.ts";
import { traceReplay } from "../../src/replay/trace.ts";
import { verify } from "../../src/replay/verify.ts";

const goldens = readGoldens();
const ADVICE = "Old runs have changed. See “Changing the rules” in docs/replays.md.";

test("every mode has golden replays, and every game a five-minute one", async () => {
  const names = goldens.map(({ name }) => name);
  for (const game of GAME_NAMES) {
    for (const mode of Object.keys((await loadGame(game)).modes)) {
      expect(names, "Run `npx tsx scripts/record-goldens.ts`.").toContain(`${game}-${mode} bot`);
    }
    expect(goldens.find(({ name }) => name === `${game}-classic long`).seconds).toBe(300);
  }
});

test.each(goldens)("$name plays as it always has", async ({ text, status, score, trace }) => {
  const verdict = await verify(text, { milliseconds: Infinity });
  expect(verdict, ADVICE).toMatchObject({ valid: true, status, score });
  const replay = readReplay(text);
  const { rules } = await loadMode(verdict.game, verdict.mode);
  expect(hash(`${traceReplay(rules, replay)}`), ADVICE).toBe(trace);
  expect(writeReplay(replay)).toBe(text);
});

test.each(goldens.filter(({ name }) => name.endsWith("bot")))(
  "seeking in $name finds the state that playing does",
  async ({ text }) => {
    const { playbackAt, mode, replay, end } = await loadReel(readReplay(text), loadMode);
    for (const share of [0.9, 0.2, 0.5, 0]) {
      const time = Math.floor(end.time * share);
      const plain = new Playback(mode.rules, replay);
      plain.playTo(time);
      const sought = playbackAt(time);
      expect(sought.run.state).toEqual(plain.run.state);
      sought.playTo(end.time);
      expect(sought.run.state).toEqual(end);
    }
  },
);
