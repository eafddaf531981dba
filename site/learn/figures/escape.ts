import {
  around,
  type Box,
  centreOf,
  inset,
  overlap as overlapOf,
  type Point,
  sweep,
} from "../../../src/core/geometry.ts";
import { fromMilliseconds, SECOND, toMilliseconds } from "../../../src/core/time.ts";
import { aim, block, FIELD, glide, moveLength } from "../../../src/games/escape/blocks.ts";
import { classic } from "../../../src/games/escape/classic.ts";
import { BORDER, type EscapeState, START } from "../../../src/games/escape/rules.ts";
import type { Bench, Figure } from "../kit/bench.ts";
import { begin } from "../kit/runs.ts";
import { box, type Sketch } from "../kit/sketch.tsx";

const { view } = classic;
const HALF = START.width / 2;
const WHOLE_FIELD = box(0, 0, FIELD, FIELD);
/** Where the square's centre may be. */
const ROOM = inset(WHOLE_FIELD, BORDER + HALF);

function runFrom(centre: Point) {
  const run = begin(classic);
  run.state.square = around(centre, HALF);
  return run;
}

/** Grabs the square, and moves the pointer in one event. */
function flickTo(from: Point, to: Point, blocks: EscapeState["blocks"]): EscapeState {
  const run = runFrom(from);
  run.state.blocks = blocks;
  run.feed("press", from.x, from.y);
  run.feed("point", to.x, to.y);
  return run.state;
}

/** A point between two others, as far along as the reader scrubs. */
function partWay(bench: Bench, from: Point, to: Point): Point {
  const part = bench.timeline("partOfMove", { step: 2, perSecond: 60 }) / 100;
  const along = (axis: "x" | "y") => Math.round(from[axis] + (to[axis] - from[axis]) * part);
  return { x: along("x"), y: along("y") };
}

/** Draws the game without the hint for the next round that follows a loss, but marks the crash. */
function draw(pen: Sketch, state: EscapeState, frame?: Box): void {
  pen.game(view, { ...state, status: "playing" }, frame);
  if (state.status === "lost") pen.outline(inset(state.square, -5), "solid", "goal", 7);
}

export const hide: Figure = (bench, pen) => {
  const at = bench.handle("square", { x: 270, y: 370 }, ROOM, { stride: 5 });
  const whole = runFrom(at);
  whole.advance(60 * SECOND);
  const to = Math.ceil(whole.state.score / 20) * 20;
  const now = bench.timeline("milliseconds", { to, step: 20, perSecond: 1000 });
  const run = runFrom(at);
  const { state } = run;
  const trails = state.blocks.map((each) => ({ each, path: [] as Point[] }));
  // The trails show the last second and a half.
  for (let time = Math.max(0, now - 1500); time <= now; time += 20) {
    run.advance(fromMilliseconds(time));
    for (const { each, path } of trails) path.push(centreOf(each));
  }

  draw(pen, state);
  for (const { path } of trails) pen.line(path, "dashed", "hazard");
  bench.fact("survives", whole.state.score / 1000);
  bench.fact("move", state.move);
  if (state.status === "lost") bench.say("hitByBlock", "bad");
  else bench.say("playing");
};

export const bounce: Figure = (bench, pen) => {
  const at = bench.handle("block", { x: 130, y: 130 }, inset(WHOLE_FIELD, 40), { stride: 5 });
  const dx = bench.slider("dx", { from: -20, to: 20, start: 17 });
  const dy = bench.slider("dy", { from: -20, to: 20, start: 11 });
  const moves = bench.timeline("move", { to: 100, start: 44, perSecond: 12.5 });
  const mover = block(at.x - 30, at.y - 30, 60, 60, dx, dy);
  pen.scenery(view, begin(classic).state);
  for (let move = 0; move < moves; move++) {
    pen.dot(centreOf(mover), "hazard");
    aim(mover);
    Object.assign(mover, glide(mover, 1));
  }

  pen.tile(mover, "hazard", 3);
  const { x, y } = centreOf(mover);
  pen.arrow(
    [
      { x, y },
      { x: x + mover.dx * 3, y: y + mover.dy * 3 },
    ],
    "solid",
    "ball",
  );
  bench.fact("x", mover.x);
  bench.fact("y", mover.y);
  bench.working = [`block.dx = ${mover.dx}`, `block.dy = ${mover.dy}`];
};

export const pace: Figure = (bench, pen) => {
  const last = 700;
  const move = bench.timeline("move", { from: 1, to: last, start: 251, step: 1, perSecond: 60 });
  const endOf = (count: number) =>
    Array.from({ length: count }, (_, index) => moveLength(index + 1)).reduce((a, b) => a + b, 0);
  const floor = 170;
  const xOf = (time: number) => 14 + (time / endOf(last)) * 372;
  const heightOf = (each: number) => (SECOND / moveLength(each)) * 1.4;

  pen.paper(box(0, 0, 400, 200));
  for (let first = 1; first < last; first += 100) {
    const left = xOf(endOf(first - 1));
    const bar = box(left, floor - heightOf(first), xOf(endOf(first + 99)) - left, heightOf(first));
    pen.wash(bar, "hazard");
    if (move >= first)
      pen.fill({ ...bar, width: xOf(endOf(Math.min(move, first + 99))) - left }, "hazard");
    if (first > 1 && moveLength(first) === moveLength(first - 1)) continue;
    pen.line(
      [
        { x: left, y: bar.y },
        { x: left, y: floor + 5 },
      ],
      "thin",
      "ball",
    );
    pen.label({ x: left, y: floor + 16 }, `${endOf(first - 1) / SECOND}s`, "ball", 13);
  }
  pen.dot({ x: xOf(endOf(move)), y: floor - heightOf(move) }, "ball", 5);
  bench.fact("seconds", endOf(move) / SECOND);
  bench.fact("moveTakes", toMilliseconds(moveLength(move)));
  bench.fact("movesPerSecond", SECOND / moveLength(move));
};

export const overlap: Figure = (bench, pen) => {
  const room = box(60, 50, 190, 110);
  const square = around(bench.handle("square", { x: 130, y: 60 }, room, { stride: 2 }), HALF);
  const { x, y } = bench.handle("block", { x: 170, y: 130 }, room, { stride: 2 });
  const other = box(x - 30, y - 25, 60, 50);
  const shared = overlapOf(square, other);

  pen.paper(box(0, 0, 300, 200));
  for (const [shape, ink, lane] of [
    [other, "hazard", 6],
    [square, "player", 13],
  ] as const) {
    pen.wash(box(shape.x, lane, shape.width, shape.y - lane), ink);
    pen.wash(box(lane, shape.y, shape.x - lane, shape.height), ink);
    pen.fill(box(shape.x, lane, shape.width, 5), ink, 2);
    pen.fill(box(lane, shape.y, 5, shape.height), ink, 2);
  }
  pen.tile(other, "hazard", 3);
  pen.tile(square, "player", 3);
  const both = box(Math.max(square.x, other.x), Math.max(square.y, other.y), shared.x, shared.y);
  if (shared.x > 0) pen.outline({ ...both, y: 4, height: 16 }, "solid", "ball", 2);
  if (shared.y > 0) pen.outline({ ...both, x: 4, width: 16 }, "solid", "ball", 2);
  const isHit = shared.x > 0 && shared.y > 0;
  if (isHit) pen.fill(both, "goal");
  bench.fact("overlapX", shared.x);
  bench.fact("overlapY", shared.y);
  bench.say(isHit ? "bothAxes" : "gapOnAxis", isHit ? "bad" : "good");
};

export const border: Figure = (bench, pen) => {
  const start = centreOf(START);
  const to = bench.handle("pointer", { x: 420, y: 130 }, inset(WHOLE_FIELD, 10), { stride: 5 });
  const state = flickTo(start, partWay(bench, start, to), []);

  draw(pen, state);
  pen.outline(ROOM, "thin");
  pen.line([start, to], "dashed", "goal");
  pen.dot(start);
  bench.fact("centreX", centreOf(state.square).x);
  bench.fact("centreY", centreOf(state.square).y);
  if (state.status === "lost") bench.say("hitBorder", "bad");
  else bench.say("safe", "good");
};

export const flick: Figure = (bench, pen) => {
  const room = box(ROOM.x, 135, ROOM.width, 180);
  const from = bench.handle("from", { x: 100, y: 270 }, room, { stride: 5 });
  const to = bench.handle("to", { x: 350, y: 190 }, room, { stride: 5 });
  const pointer = partWay(bench, from, to);
  const obstacle = block(220, 195, 30, 60, 0, 0);
  const dx = to.x - from.x;
  const dy = to.y - from.y;

  const state = flickTo(from, pointer, [obstacle]);
  const contact = sweep(around(from, HALF), dx, dy, obstacle);
  const atEnd = overlapOf(around(to, HALF), obstacle);

  draw(pen, state, box(0, 100, FIELD, 250));
  for (const end of [from, to]) pen.outline(around(end, HALF), "dashed", "player", 3);
  pen.line([from, to], "dashed");
  pen.dot(pointer);
  bench.fact("contactAt", contact < 1 ? contact * 100 : "–");
  if (contact >= 1) bench.say("safe", "good");
  else bench.say(atEnd.x > 0 && atEnd.y > 0 ? "hitByBlock" : "onlySweepSees", "bad");
};
