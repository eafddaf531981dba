import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGoldens } from "../../scripts/goldens.ts";
import { SPEEDS } from "../../src/core/setup.ts";
import { SECOND } from "../../src/core/time.ts";
import {
  gameOfReplay,
  REPLAY_LIMITS,
  readReplay,
  verify,
  writeReplay,
} from "../../src/engine/index.ts";
import { levels } from "../../src/games/maze/levels.ts";
import { toBase64Url } from "../../src/replay/base64.ts";
import { seal, unseal } from "../../src/replay/envelope.ts";
import { REFUSAL_CODES } from "../../src/replay/refusal.ts";
import { botRun } from "../support/replays.ts";

const goldens = readGoldens();
const textOf = (name) => goldens.find((each) => each.name === name).text;
const snake = textOf("snake-classic bot");
const move = (at, kind, x = 0, y = 0) => ({ at, kind, x, y });
const START = move(0, "start");

/** A golden replay with some of its parts replaced, sealed as well as an honest one. */
function forge(name, { setup, claim, ...rest }) {
  const replay = readReplay(textOf(name));
  return writeReplay({
    ...replay,
    ...rest,
    setup: { ...replay.setup, ...setup },
    claim: { ...replay.claim, ...claim },
  });
}

const refusal = (code, words = "") => ({
  valid: false,
  code,
  reason: expect.stringContaining(words),
});

const coordinate = fc.integer({ min: -1_000_000, max: 1_000_000 });
const smallOrLarge = fc.oneof(fc.integer({ min: -1, max: 4 }), coordinate);
const kinds = fc.constantFrom(
  "start",
  "point",
  "press",
  "release",
  "steer",
  "turn",
  "act",
  "speed",
);
const inputLists = fc
  .array(fc.tuple(fc.nat(400), kinds, smallOrLarge, smallOrLarge), { maxLength: 200 })
  .map((moves) => {
    let at = 0;
    return moves.map(([gap, ...rest]) => {
      at += gap;
      return move(at, ...rest);
    });
  });
const maybeText = fc.option(fc.string({ unit: "binary" }), { nil: undefined });
const options = {
  speed: fc.constantFrom(...SPEEDS),
  seed: fc.integer({ min: 0, max: 0xffffffff }),
  stage: fc.nat(),
  failures: fc.option(fc.integer({ min: 1 }), { nil: undefined }),
  level: maybeText,
  lives: maybeText,
  board: maybeText,
  modifiers: maybeText,
};

describe("the text", () => {
  test("holds any set-up, inputs and claim, and is URL-safe", () => {
    const replays = fc.record({
      setup: fc.record({ game: fc.constant("snake"), mode: fc.constant("a-mode"), ...options }),
      rulesVersion: fc.nat(),
      inputs: inputLists,
      claim: fc.record({
        status: fc.constantFrom("ready", "playing", "won", "lost"),
        score: fc.integer(),
        time: fc.nat(),
      }),
    });
    fc.assert(
      fc.property(replays, (replay) => {
        const text = writeReplay(replay);
        expect(encodeURIComponent(text)).toBe(text);
        expect(JSON.stringify(readReplay(text).inputs)).toBe(JSON.stringify(replay.inputs));
        expect({ ...readReplay(text), inputs: [] }).toEqual({ ...replay, inputs: [] });
      }),
    );
  });

  test.each([
    ["a file's trailing newline", `${snake}\r\n`],
    ["a byte-order mark", `\ufeff${snake}\n`],
    ["a link", `https://example.org/pa1.html?a=b#${snake}`],
    ["a sentence", `Look (https://example.org/#${snake}). Good, no?`],
    ["words around the bare text", `my run: ${snake} thanks`],
    ["a word just before it", `see ${snake}`],
    ["being given twice", `[${snake}](https://example.org/#${snake})`],
    ["a wrapped, quoted link", `<https://example.org/#${snake}>`.replace(/.{20}/g, "$&\r\n> ")],
    ["quoted-printable", `https://example.org/#${snake}`.replace(/.{20}/g, "$&=\r\n")],
    ["an address bar's escapes", `#${snake.replace(/.{20}/g, "$&%20%0A")}`],
  ])("opens despite %s", async (_, text) => {
    expect(await verify(text)).toEqual({ ...(await verify(snake)), valid: true });
    expect(gameOfReplay(text)).toBe("snake");
  });

  test("is called cut off wherever it is cut", async () => {
    for (let length = 4; length < snake.length; length++) {
      expect(await verify(snake.slice(0, length))).toEqual(refusal("cut-off", "cut off"));
    }
  });

  test.each([
    ["not-a-replay", "not a replay", "plain rubbish"],
    ["not-a-replay", "not a replay", ""],
    ["not-a-replay", "not a replay", undefined],
    ["several", "2 replays", `${snake}\n${textOf("maze-classic bot")}`],
    ["several", "2 replays", `${snake}\n${snake.slice(0, 12)}`],
    ["newer-version", "newer format", "pa2.anything"],
    ["newer-version", "newer rules", forge("snake-classic bot", { rulesVersion: 99 })],
    ["older-version", "older rules", forge("snake-classic bot", { rulesVersion: 0 })],
    ["damaged", "changed or lost", snake.slice(0, 30) + snake.slice(34)],
    ["wrong-score", "999999", snake.replace(/classic\.\d+/, "classic.999999")],
  ])("is refused as %s: %s", async (code, words, text) => {
    expect(await verify(text)).toEqual(refusal(code, words));
  });

  test("is not written for inputs that it cannot hold", () => {
    const inputs = [START, move(1, "point", 0.5)];
    expect(() => forge("maze-classic bot", { inputs })).toThrow("Input 2");
  });
});

describe("the verifier", () => {
  test("reports the whole set-up, and tells a shipped level from a custom one", async () => {
    const setup = { game: "maze", mode: "classic", speed: "slow", seed: 7, stage: 2, failures: 4 };
    const run = await botRun("maze", { ...setup, level: levels[1] });
    expect(await verify(writeReplay(run))).toEqual({
      valid: true,
      game: "maze",
      mode: "classic",
      status: "won",
      score: run.state.score,
      seconds: run.state.score / 1000,
      speed: "slow",
      customLevel: false,
      setup: { ...setup, level: levels[1] },
    });
    const easy = await botRun("maze", { ...setup, level: "010|" });
    expect(await verify(writeReplay(easy))).toMatchObject({ valid: true, customLevel: true });
  });

  test("refuses a run with half its inputs, or another ending", async () => {
    const { inputs } = readReplay(snake);
    const forgeries = [
      { inputs: inputs.slice(0, inputs.length / 2) },
      { claim: { status: "won" } },
    ];
    for (const changes of forgeries) {
      expect(await verify(forge("snake-classic bot", changes))).toEqual(refusal("wrong-ending"));
    }
  });

  test.each([
    ["blocks", move(1, "steer", 2), "out of range"],
    ["escape", move(1, "release", 9), "out of range"],
    ["blocks", move(1, "release", 1), "out of range"],
    ["blocks", move(1, "act", 1), "out of range"],
    ["snake", move(1, "turn", 4), "out of range"],
    ["snake", move(1, "turn", 0, 1), "out of range"],
    ["maze", move(1, "turn", -1), "out of range"],
    ["breakout", move(1, "speed", 7), "out of range"],
    ["breakout", move(1, "point", 2_000_000), "out of range"],
    ["snake", move(1, "turn", 3), "not allowed"],
    ["snake", move(1, "start"), "not allowed"],
    ["blocks", move(1, "speed", 2), "not allowed"],
    ["escape", move(1, "point", 100, 100), "not allowed"],
  ])("refuses in %s the input %o", async (game, input, words) => {
    const text = forge(`${game}-classic bot`, { inputs: [START, input] });
    expect(await verify(text)).toEqual(refusal("bad-input", words));
  });

  test("refuses inputs before the start and after the end", async () => {
    const inSnake = (...inputs) => verify(forge("snake-classic bot", { inputs }));
    expect(await inSnake(move(5, "start"))).toEqual(refusal("bad-input", "cannot begin"));
    expect(await inSnake(START, move(3 * SECOND, "turn"))).toEqual(refusal("after-end", "Input 2"));
    expect(await inSnake(START, move(99 * SECOND, "turn"))).toEqual(refusal("after-end"));
  });

  test.each([
    ["snake-classic", { game: "pong" }, "Unknown game"],
    ["snake-classic", { mode: "constructor" }, "Unknown mode"],
    ["snake-classic", { mode: "CLASSIC" }, "lower case"],
    ["escape-classic", { speed: "fastest" }, "Unknown speed"],
    ["maze-classic", { stage: 0 }, "Bad stage"],
    ["blocks-classic", { stage: 2 }, "Bad stage"],
    ["breakout-classic", { lives: "100" }, "Bad lives"],
    ["breakout-classic", { level: "11|" }, "takes no level"],
    ["maze-classic", { level: "000|" }, "two flags"],
    ["maze-classic", { level: "040|" }, "doors"],
    ["blocks-classic", { level: `${"1".repeat(600)}|` }, "at most 512"],
    ["snake-arcade", { board: "9999x9999" }, "board"],
    ["snake-arcade", { modifiers: "x".repeat(5000) }, "longer than"],
  ])("refuses a set-up of %s: %#", async (name, setup, words) => {
    expect(await verify(forge(`${name} bot`, { setup }))).toEqual(refusal("bad-setup", words));
  });

  test("refuses what is past each limit", async () => {
    const flood = (count, kind) => [
      START,
      ...Array.from({ length: count }, (_, index) => move(1, kind, index % 2)),
    ];
    const cases = [
      ["too-long", { claim: { time: REPLAY_LIMITS.seconds * SECOND + 1 } }],
      ["too-fast", { inputs: flood(REPLAY_LIMITS.otherMovesPerSecond, "steer") }],
      ["too-fast", { inputs: flood(REPLAY_LIMITS.pointerMovesPerSecond + 1, "point") }],
    ];
    for (const [code, changes] of cases) {
      expect(await verify(forge("blocks-classic bot", changes))).toEqual(refusal(code));
    }
    expect(await verify(snake.padEnd(REPLAY_LIMITS.characters + 1))).toEqual(refusal("too-large"));
    expect(await verify(textOf("escape-classic long"), { milliseconds: 0 })).toEqual(
      refusal("too-costly"),
    );
  });
});

describe("a seeded fuzz", () => {
  async function expectNamedVerdict(text) {
    const { valid, code, reason } = await verify(text);
    if (valid) return;
    expect(REFUSAL_CODES).toContain(code);
    expect(reason).not.toMatch(/undefined|NaN|not a function|Cannot read/);
  }
  const short = fc.constantFrom(...goldens.filter(({ name }) => !name.endsWith("long")));

  test("of plain text", () =>
    fc.assert(
      fc.asyncProperty(
        fc.string().map((text) => `pa1.${text}`),
        expectNamedVerdict,
      ),
    ));

  test("of bodies that are sealed again after a change", () =>
    fc.assert(
      fc.asyncProperty(
        short,
        fc.nat(),
        fc.uint8Array({ maxLength: 12 }),
        ({ text }, place, noise) => {
          const { body, ...envelope } = unseal(text);
          const [cut, splice] = [place % body.length, toBase64Url(noise)];
          const changed = body.slice(0, cut) + splice + body.slice(cut + splice.length);
          return expectNamedVerdict(seal({ ...envelope, body: changed }));
        },
      ),
      { numRuns: 1000 },
    ));

  test("of set-ups and inputs", () =>
    fc.assert(
      fc.asyncProperty(
        short,
        fc.record(options, { requiredKeys: [] }),
        inputLists,
        ({ name }, setup, inputs) =>
          expectNamedVerdict(forge(name, { setup, inputs: [START, ...inputs] })),
      ),
      { numRuns: 200 },
    ));
});
