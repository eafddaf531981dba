import type { Bot } from "../../../src/core/bot.ts";
import { around, centreOf, inset, type Point } from "../../../src/core/geometry.ts";
import { eachCellIn } from "../../../src/core/grid.ts";
import { SECOND } from "../../../src/core/time.ts";
import type { Role } from "../../../src/core/view.ts";
import { createBot } from "../../../src/games/breakout/bot.ts";
import { classic } from "../../../src/games/breakout/classic.ts";
import { court, paddleZone } from "../../../src/games/breakout/court.ts";
import { type BrickState, brickBox } from "../../../src/games/bricks/state.ts";
import type { Figure } from "../kit/bench.ts";
import { begin, follow, recording, sayStatus } from "../kit/runs.ts";
import { box } from "../kit/sketch.tsx";
import { ballAt, flight, landing, runWith, trace } from "./balls.ts";

const { view } = classic;
const TOP_OF_FIELD = box(0, 0, court.width, 200);

export const shot: Figure = (bench, pen) => {
  const rail = box(36, 312, 354, 0);
  const pointer = bench.handle("paddle", { x: 234, y: rail.y }, rail, { stride: 2 });
  const start = bench.handle("ball", { x: 148, y: 170 }, box(24, 156, 378, 80), { stride: 2 });
  const last = 52;
  const tick = bench.timeline("tick", { to: last, start: 24, perSecond: 20 });
  const play = (ticks: number) => {
    const run = runWith(classic, [ballAt(court, start, 8, 8)]);
    run.feed("point", pointer.x);
    return { path: trace(court, run, ticks), state: run.state };
  };

  const { path, state } = play(tick);
  pen.game(view, state, box(0, 0, court.width, 336));
  pen.arrow(play(last).path, "dashed");
  pen.line(path);
  bench.fact("dx", state.balls[0]?.dx ?? "–");
  bench.fact("dy", state.balls[0]?.dy ?? "–");
  bench.fact("hits", state.score);
  sayStatus(bench, state);
};

export const grid: Figure = (bench, pen) => {
  const { state } = begin(classic);
  const { bricks } = state;
  const { cells, columns } = bricks;
  const index = bench.timeline("index", { to: cells.length - 1, start: 19, perSecond: 8 });
  bricks.gap = bench.slider("gap", { to: 10, start: bricks.gap });
  cells.fill(0, index + 1);

  pen.scenery(view, state, TOP_OF_FIELD);
  for (let later = index + 1; later < cells.length; later++) {
    pen.outline(brickBox(bricks, later), "thin", "note", 3);
    pen.label(centreOf(brickBox(bricks, later)), later, "note", 12);
  }
  const brick = brickBox(bricks, index);
  pen.outline(inset(brick, -2), "solid", "ball", 4);
  bench.fact("x", brick.x);
  bench.fact("y", brick.y);
  bench.fact("hitsLeft", cells[index] ?? 0);
  bench.working = [
    `column = ${index} % ${columns} = ${index % columns}`,
    `row = floor(${index} / ${columns}) = ${Math.floor(index / columns)}`,
  ];
};

export const loop: Figure = (bench, pen) => {
  const run = begin(classic, {
    speed: bench.choice("speed", ["slow", "normal", "fast"], "normal"),
  });
  const { state } = run;
  const ticks = bench.timeline("tick", { to: 32, start: 12, perSecond: SECOND / state.tickLength });
  const stops: Point[] = [];
  for (let tick = 1; tick <= ticks; tick++) {
    stops.push(...state.balls.map(centreOf));
    run.advance(tick * state.tickLength);
  }

  pen.game(view, state);
  for (const stop of stops) pen.dot(stop);
  bench.fact("seconds", state.time / SECOND);
  bench.fact("hits", state.score);
  bench.working = [`state.time = ${state.time}`, `state.due = ${state.due}`];
};

export const pointer: Figure = (bench, pen) => {
  const at = bench.handle("pointer", { x: 120, y: 215 }, box(0, 190, court.width, 110), {
    stride: 4,
  });
  const run = runWith(classic, []);
  run.feed("point", at.x, at.y);
  const { paddle } = run.state;
  const wanted = { ...paddle, x: at.x - paddle.width / 2 };

  pen.game(view, { ...run.state, lives: 0 }, box(0, 170, court.width, 140));
  pen.line([at, centreOf(wanted)], "dashed");
  pen.outline(inset(wanted, -2), "dashed", "note", 6);
  bench.fact("pointerX", at.x);
  bench.fact("wantedX", wanted.x);
  bench.fact("paddleX", paddle.x);
  bench.say(wanted.x === paddle.x ? "centred" : "heldByWall");
};

export const mirror: Figure = (bench, pen) => {
  const at = bench.handle("ball", { x: 25, y: 208 }, box(20, 204, 26, 6));
  const start = ballAt(court, at, bench.slider("dxBefore", { from: -15, to: -2, start: -15 }), -8);
  const part = bench.timeline("partOfTick", { step: 5, perSecond: 60 }) / 100;
  const { state } = runWith(classic, []);
  const { ball, path } = flight(court, state, start, part);
  const unhindered = { ...start, x: start.x + start.dx * part, y: start.y + start.dy * part };
  state.balls = [ball];

  pen.scenery(view, state, box(0, 188, 54, 30));
  pen.wash(start, "ball", start.width);
  view.actors(pen, state, { now: 0 });
  pen.line([at, centreOf(unhindered)], "dashed", "goal");
  pen.outline(unhindered, "dashed", "goal", start.width);
  pen.arrow(path);
  bench.fact("withoutWall", unhindered.x);
  bench.fact("x", ball.x);
  bench.fact("dxAfter", ball.dx);
  bench.say(ball.dx > 0 ? "mirrored" : "freeFlight");
};

export const zones: Figure = (bench, pen) => {
  const middle = centreOf(court.paddle).x;
  const { at, before, after } = landing(bench, pen, classic, court, box(middle - 44, 252, 88, 48));

  // The zones are found by asking the rule about every offset.
  const speedAt = (offset: number) => Math.abs(paddleZone({ dx: before }, offset));
  const speeds = [...new Set(Array.from({ length: 25 }, (_, offset) => speedAt(offset)))];
  for (let from = -24, to = from; to <= 24; to++) {
    if (to < 24 && speedAt(to + 1) === speedAt(to)) continue;
    const zone = box(middle + from - 0.4, 290, to - from + 0.8, 2);
    pen.fill(zone, `brick-${5 - speeds.indexOf(speedAt(to))}` as Role, 1);
    pen.label({ x: centreOf(zone).x, y: 295.5 }, speedAt(to), "ball", 2.8);
    from = to + 1;
  }
  bench.fact("offset", at.x - middle);
  bench.fact("dxBefore", before);
  bench.fact("dxAfter", after);
};

export const lookup: Figure = (bench, pen) => {
  const at = bench.handle("ball", { x: 208, y: 162 }, box(20, 80, 386, 120), { stride: 4 });
  // The box is held by a stem, so that a finger does not hide it.
  const centre = { x: at.x, y: at.y - 54 };
  const area = around(centre, bench.slider("boxSize", { from: 8, to: 96, start: 16, step: 2 }) / 2);
  const { state } = begin(classic);
  const { bricks } = state;
  const { first } = bricks;
  const found: number[] = [];
  eachCellIn(bricks, first, area, (index) => found.push(index));

  pen.scenery(view, state, TOP_OF_FIELD);
  pen.alpha = 0.78;
  for (const index of bricks.cells.keys()) {
    if (!found.includes(index)) pen.fill(inset(brickBox(bricks, index), -1), "field");
  }
  pen.alpha = 1;
  pen.line([at, { x: at.x, y: area.y + area.height }]);
  pen.outline(area, "solid", "ball");
  bench.fact("bricksTested", found.length);
  bench.fact("bricksSkipped", bricks.cells.length - found.length);
  const cellOf = (position: number, start: number, size: number) =>
    `floor((${position} - ${start}) / ${size}) = ${Math.floor((position - start) / size)}`;
  bench.working = [
    `left = ${cellOf(area.x, first.x, first.width)}`,
    `top = ${cellOf(area.y, first.y, first.height)}`,
  ];
};

/** Never moves the paddle, and serves only on every third second. */
const sleeper: Bot<BrickState> = ({ time }) =>
  time % (3 * SECOND) ? [] : [{ kind: "act", x: 0, y: 0 }];

const rounds = {
  sleeper: recording(classic, () => sleeper, 600 * SECOND),
  bot: recording(classic, createBot, 600 * SECOND),
};

export const round: Figure = (bench, pen) => {
  const whole = rounds[bench.choice("player", ["sleeper", "bot"])]();
  const to = Math.ceil(whole.state.time / SECOND);
  const seconds = bench.timeline("seconds", { to, start: 5, step: 1 / 16, perSecond: 2 });
  const { state } = follow(begin(classic), whole.inputs, Math.round(seconds * SECOND));

  pen.game(view, state);
  const line = (x: number) => ({ x, y: court.lostBelow });
  pen.line([line(16), line(court.width - 16)], "dashed", "hazard");
  bench.fact("ballsLeft", state.lives);
  bench.fact("clock", state.clock / SECOND);
  bench.fact("hits", state.score);
  bench.fact("standing", state.standing);
  if (state.status === "playing" && !state.balls.length) bench.say("waitsForServe");
  else sayStatus(bench, state);
};
