import { playBot } from "../../../src/core/bot.ts";
import { around, centreOf } from "../../../src/core/geometry.ts";
import { hash, roll } from "../../../src/core/random.ts";
import type { Input, State } from "../../../src/core/rules.ts";
import { SECOND } from "../../../src/core/time.ts";
import { createBot } from "../../../src/games/breakout/bot.ts";
import { classic as breakout } from "../../../src/games/breakout/classic.ts";
import { classic as snake } from "../../../src/games/snake/classic.ts";
import type { Figure } from "../kit/bench.ts";
import { begin, follow, sayStatus } from "../kit/runs.ts";
import { box } from "../kit/sketch.tsx";

const fingerprint = (state: State) => hash(JSON.stringify(state)).toString(16).padStart(8, "0");

const TWIN_SECONDS = 20;
const twinInputs = playBot(begin(breakout), createBot(), TWIN_SECONDS * SECOND).inputs;

export const twins: Figure = (bench, pen) => {
  const shift = bench.slider("shift", { from: -8, to: 8 });
  const seconds = bench.timeline("seconds", {
    to: TWIN_SECONDS,
    start: 8,
    step: 1 / 32,
    perSecond: 1,
  });
  const shifted = twinInputs.map((each) =>
    each.kind === "point" ? { ...each, x: each.x + shift } : each,
  );
  const play = (list: Input[]) => follow(begin(breakout), list, Math.round(seconds * SECOND)).state;
  const left = play(twinInputs);
  const right = play(shifted);

  pen.paper(box(0, 0, 870, 310));
  pen.inset(box(0, 0, 426, 310), (half) => half.game(breakout.view, left));
  pen.inset(box(444, 0, 426, 310), (half) => half.game(breakout.view, right));
  bench.fact("hitsOnLeft", left.score);
  bench.fact("hitsOnRight", right.score);
  const isSame = fingerprint(left) === fingerprint(right);
  bench.say(isSame ? "sameGame" : "differentGame", isSame ? "good" : "bad");
  bench.working = [`${fingerprint(left)} ${isSame ? "===" : "!=="} ${fingerprint(right)}`];
};

/** Where each face has its pips, on a three by three grid. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const dice: Figure = (bench, pen) => {
  const state = { seed: bench.slider("seed", { from: 1, to: 50, start: 7 }) };
  const count = bench.timeline("rolls", { to: 12, start: 8 });
  const faces = Array.from({ length: count }, () => roll(state, PIPS.length));

  pen.paper(box(0, 0, 320, 200));
  for (let place = 0; place < 12; place++) {
    const die = box(46 + (place % 4) * 60, 16 + Math.floor(place / 4) * 60, 48, 48);
    const pips = PIPS[faces[place] ?? -1];
    if (pips) pen.tile(die, place === count - 1 ? "brick-1" : "brick-5", 10);
    else pen.outline(die, "thin", "note", 10);
    const { x, y } = centreOf(die);
    for (const pip of pips ?? []) {
      const at = { x: x + ((pip % 3) - 1) * 12, y: y - 2 + (Math.floor(pip / 3) - 1) * 12 };
      pen.fill(around(at, 4), "field", 4);
    }
  }
  bench.fact("faces", faces.map((face) => face + 1).join(" ") || "–");
  bench.working = [`state.seed = ${state.seed}`];
};

export const frames: Figure = (bench, pen) => {
  const rate = bench.slider("framesPerSecond", { from: 4, to: 144, start: 12, step: 2 });
  const frame = bench.timeline("frame", { to: rate, perSecond: rate / 2 });
  const run = begin(breakout);
  const { state } = run;
  const seen = Array.from({ length: frame }, (_, index) => {
    run.advance(Math.floor(((index + 1) * SECOND) / rate));

    return structuredClone(state);
  });

  pen.scenery(breakout.view, state);
  pen.alpha = 0.3;
  for (const earlier of seen) breakout.view.actors(pen, earlier, { now: earlier.time });
  pen.alpha = 1;
  breakout.view.actors(pen, state, { now: state.time });
  bench.fact("seconds", state.time / SECOND);
  bench.fact("ticksRun", state.clock / state.tickLength);
  bench.fact("fingerprint", fingerprint(state));
};

export const tape: Figure = (bench, pen) => {
  const span = 5 * SECOND;
  const axis = box(15, 300, 300, 0);
  const perUnit = axis.width / span;
  const xOf = (time: number) => axis.x + time * perUnit;
  const turns = [
    ["firstTurn", 0, 240],
    ["secondTurn", 3, 600],
    ["thirdTurn", 2, 1080],
  ] as const;
  const inputs = turns
    .map(([name, direction, at]): Input => {
      const { x } = bench.handle(name, { x: xOf(at), y: axis.y }, axis, { stride: 6, grain: 6 });
      return { at: Math.round((x - axis.x) / perUnit), kind: "turn", x: direction, y: 0 };
    })
    .sort((a, b) => a.at - b.at);
  const now = bench.timeline("time", { to: span, start: 1200, step: 30, perSecond: SECOND });
  const { state } = follow(begin(snake), inputs, now);

  pen.paper(box(0, 0, 330, 326));
  pen.inset(box(0, 0, 330, 264), (board) => board.game(snake.view, state));
  pen.line([axis, { x: xOf(span), y: axis.y }], "thin");
  pen.line([axis, { x: xOf(now), y: axis.y }]);
  for (const { at, x } of inputs) {
    pen.dot({ x: xOf(at), y: axis.y }, at <= now ? "player" : "wall", 10);
    pen.label({ x: xOf(at), y: axis.y }, "↑→↓←".charAt(x), at <= now ? "field" : "#fff");
  }
  bench.fact("fingerprint", fingerprint(state));
  bench.fact("length", state.score);
  sayStatus(bench, state);
  bench.working = inputs.map(({ at, x }) => `{ at: ${at}, kind: "turn", x: ${x} }`);
};
