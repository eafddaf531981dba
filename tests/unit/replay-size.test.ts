import { afterEach, expect, test, vi } from "vitest";
import { roll } from "../../src/core/random.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadMode } from "../../src/games/load.ts";
import { writeReplay } from "../../src/replay/codec.ts";
import { REPLAY_LIMITS } from "../../src/replay/limits.ts";
import { replayOf } from "../../src/replay/replay.ts";
import { verify } from "../../src/replay/verify.ts";
import { drag } from "../../src/shell/controls/drag.ts";
import { createPlay } from "../../src/shell/play.ts";
import { createHand } from "../support/hand.ts";
import { botRun } from "../support/replays.ts";
import { runOf } from "../support/runs.ts";

const HALL = `0${"1".repeat(19)}|${`${"1".repeat(20)}|`.repeat(18)}${"1".repeat(19)}0|`;

afterEach(() => vi.unstubAllGlobals());

/** A restless hand in a maze with no walls, through the real drag control and the real `Play`. */
async function roam(mouseHertz, screenHertz, seconds) {
  let now = 0;
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  const run = runOf(await loadMode("maze"), { game: "maze", level: HALL, seed: 0xfedcba98 });
  const play = createPlay(run);
  const stage = { addEventListener() {} };
  const frame = { stage, locator: () => (event) => event };
  drag({ frame, play, status: "playing", send: play.send, update: play.catchUp, on() {} });
  play.send("point", 5, 5);

  const hand = createHand({ x: 70, y: 70, width: 500, height: 500 });
  const luck = { seed: 1 };
  let polled = 0;
  for (let count = 1; count <= seconds * screenHertz; count++) {
    const frameTime = (count * 1000) / screenHertz;
    const samples = [];
    for (; polled <= frameTime; polled += 1000 / mouseHertz) samples.push(hand(polled));
    now = frameTime + roll(luck, 600) / 1000;
    if (!samples.length) play.catchUp();
    else stage.onpointermove({ ...samples.at(-1), getCoalescedEvents: () => samples });
  }
  vi.unstubAllGlobals();
  return run;
}

const DEVICES = [125, 1000].flatMap((mouse) => [60, 90, 120, 144, 240].map((hz) => [mouse, hz]));

test.each(DEVICES)(
  "a minute with a %i Hz mouse at %i Hz fits 8,000 characters",
  async (mouse, hz) => {
    const run = await roam(mouse, hz, 60);
    const text = writeReplay(run);
    expect(run.inputs.length).toBeGreaterThan(3000);
    expect(text.length).toBeLessThanOrEqual(8000);
    expect(await verify(text)).toMatchObject({ valid: true, status: "playing", seconds: 60 });
    // So an hour of the same fits the limits.
    expect(run.inputs.length * 60).toBeLessThanOrEqual(REPLAY_LIMITS.inputs);
    expect(text.length * 60).toBeLessThanOrEqual(REPLAY_LIMITS.characters);
  },
);

test("a minute of Snake fits 300 characters, even at two uneven turns a second", async () => {
  const run = await botRun("snake", { speed: "fastest", seed: 0xfedcba98 });
  expect(run.state.time).toBe(60 * SECOND);
  expect(writeReplay(run).length).toBeLessThanOrEqual(300);

  // A person's turns keep to no beat. Only their size matters here, so they need not be survivable.
  const luck = { seed: 1 };
  const inputs = [];
  for (let at = 0; at < 60 * SECOND; at += 20 + roll(luck, 260)) {
    inputs.push({ at, kind: "turn", x: (inputs.length % 2) + 2 * roll(luck, 2), y: 0 });
  }
  expect(inputs.length).toBeGreaterThanOrEqual(115);
  expect(writeReplay({ ...replayOf(run), inputs }).length).toBeLessThanOrEqual(300);
});
