import { centreOf, type Direction, inset } from "../../../src/core/geometry.ts";
import { squareAt } from "../../../src/core/grid.ts";
import type { Run } from "../../../src/core/run.ts";
import { fromMilliseconds, toMilliseconds } from "../../../src/core/time.ts";
import { classic } from "../../../src/games/snake/classic.ts";
import { CELL, pickFreeCell, type SnakeState } from "../../../src/games/snake/rules.ts";
import type { Figure } from "../kit/bench.ts";
import { begin, follow, sayStatus } from "../kit/runs.ts";
import { box } from "../kit/sketch.tsx";

const { view } = classic;

/** With ten columns, a cell's number reads as its row and then its column. */
const COLUMNS = 10;

/** In the order of `DIRECTIONS`. */
const KEYS = ["up", "right", "down", "left"] as const;

const boxOf = (cell: number) => squareAt(cell, COLUMNS, CELL);
const middleOf = (cell: number) => centreOf(boxOf(cell));

/** The real game, on a board small enough to write on. */
function smallGame(rows: number, body: SnakeState["body"], food: number | null): Run<SnakeState> {
  const run = begin(classic);
  Object.assign(run.state, { columns: COLUMNS, rows, body, food, score: body.length });
  return run;
}

const step = (run: Run<SnakeState>) => run.advance(run.state.time + run.state.stepLength);

function steer(keys: (typeof KEYS)[number][]): SnakeState {
  const run = smallGame(7, [53, 52, 51, 41, 31, 21], 35);
  for (const key of keys) if (!run.feed("turn", KEYS.indexOf(key))) step(run);
  return run.state;
}

export const board: Figure = (bench, pen) => {
  const showsAges = bench.choice("writeOn", ["cellNumbers", "ages"]) === "ages";
  const isOver = (keys: (typeof KEYS)[number][]) => steer(keys).status !== "playing";
  const state = steer(bench.history("step", KEYS, ["right", "right", "up", "up", "right"], isOver));
  const { body } = state;

  pen.game(view, state);
  for (let cell = 0; cell < COLUMNS * state.rows; cell++) {
    const age = body.indexOf(cell);
    if (age === 0 || cell === state.food) continue;
    if (age > 0) pen.label(middleOf(cell), showsAges ? age : cell, "field", 9);
    else if (!showsAges) pen.label(middleOf(cell), cell, "note", 7);
  }
  bench.fact("head", body[0]);
  bench.fact("length", body.length);
  sayStatus(bench, state);
  bench.working = [`body = [${body.join(", ")}]`];
};

export const grow: Figure = (bench, pen) => {
  const rail = box(middleOf(13).x, middleOf(13).y, CELL * 6, 0);
  const food = bench.handle("food", middleOf(15), rail, { stride: CELL, grain: CELL });
  const steps = bench.timeline("step", { from: 1, to: 7, start: 2, perSecond: 2 });
  const run = smallGame(3, [12, 11, 10], COLUMNS + Math.floor(food.x / CELL));
  for (let done = 1; done < steps; done++) step(run);
  const tail = run.state.body.at(-1) ?? 0;
  step(run);
  const { body } = run.state;
  const hasGrown = body.includes(tail);

  pen.game(view, run.state);
  pen.outline(inset(boxOf(tail), 1), hasGrown ? "solid" : "dashed", "note", 6);
  pen.label(middleOf(body[0] - COLUMNS), "+1", "ball", 10);
  if (!hasGrown) pen.label(middleOf(tail - COLUMNS), "−1", "ball", 10);
  bench.fact("length", body.length);
  bench.say(hasGrown ? "tailStays" : "tailMoves", hasGrown ? "good" : "plain");
  bench.working = [`body.unshift(${body[0]})`, hasGrown ? "score++" : `body.pop() // ${tail}`];
};

export const turns: Figure = (bench, pen) => {
  const keys = [bench.choice("firstKey", KEYS), bench.choice("secondKey", KEYS, "left")];
  const pressed = bench.timeline("keysPressed", { to: keys.length, perSecond: 1.5 });
  const run = smallGame(6, [35, 34, 33, 32, 31], null);
  const { state } = run;

  let taken = 0;
  bench.say("noKeyYet");
  for (const key of keys.slice(0, pressed)) {
    const sum = `${KEYS.indexOf(key)} % 2 !== ${state.heading} % 2`;
    const isTaken = run.feed("turn", KEYS.indexOf(key));
    if (isTaken) taken++;

    bench.working.push(`${sum} // ${isTaken}`);
    bench.say(isTaken ? "turnTaken" : "turnIgnored", isTaken ? "good" : "bad");
  }

  pen.game(view, state);
  for (const cell of state.body.slice(1, taken + 1)) pen.dot(middleOf(cell), "field", 2);
  bench.fact("heading", state.heading);
  bench.fact("turnsTaken", taken);
};

export const timer: Figure = (bench, pen) => {
  const span = 1500;
  const axis = box(10, 156, 200, 0);
  const xOf = (milliseconds: number) => axis.x + (milliseconds / span) * axis.width;
  const rail = box(xOf(300), axis.y, xOf(1200) - xOf(300), 0);
  const key = bench.handle("keyPress", { x: xOf(750), y: axis.y }, rail, { stride: 4, grain: 4 });
  const at = Math.round(fromMilliseconds(((key.x - axis.x) / axis.width) * span));
  const now = bench.timeline("milliseconds", { to: span, start: 900, step: 30, perSecond: 600 });
  const up: Direction = 0;
  const playUntil = (time: number) =>
    follow(smallGame(6, [53, 52, 51], null), [{ at, kind: "turn", x: up, y: 0 }], time).state;

  const state = playUntil(fromMilliseconds(now));
  pen.game(view, state, box(0, 0, 220, 180));
  pen.line([axis, { x: xOf(span), y: axis.y }], "thin");
  pen.line([axis, { x: xOf(now), y: axis.y }]);
  // Each state says when its next step is due, unless the key comes first.
  for (let time = 0; time <= fromMilliseconds(span); ) {
    const x = xOf(toMilliseconds(time));
    pen.dot({ x, y: axis.y }, time === at ? "goal" : "player", 3);
    pen.label({ x, y: axis.y + (time === at ? -15 : 15) }, toMilliseconds(time), "ball", 7);
    time = Math.min(playUntil(time).due ?? Infinity, time < at ? at : Infinity);
  }
  bench.fact("keyAt", toMilliseconds(at));
  bench.fact("nextStep", toMilliseconds(state.due ?? 0));
};

export const food: Figure = (bench, pen) => {
  const rows = 6;
  const cellCount = COLUMNS * rows;
  const seed = bench.slider("seed", { from: 1, to: 40, start: 3 });
  const length = bench.timeline("length", { from: 3, to: cellCount, start: 53, perSecond: 10 });
  // The snake lies to and fro, row by row.
  const body = Array.from({ length }, (_, index) => {
    const row = Math.floor(index / COLUMNS);
    return row % 2 ? (row * 2 + 1) * COLUMNS - 1 - index : index;
  }).reverse() as SnakeState["body"];
  const { state } = smallGame(rows, body, pickFreeCell({ seed }, cellCount, body));
  state.heading = Math.floor(body[0] / COLUMNS) % 2 ? 3 : 1;

  pen.game(view, state);
  const free = [...Array(cellCount).keys()].filter((cell) => !body.includes(cell));
  for (const [place, cell] of free.entries()) {
    if (cell !== state.food) pen.label(middleOf(cell), place, "note", 9);
  }
  bench.fact("freeCells", free.length);
  bench.fact("guesses", cellCount / free.length);
  if (state.food === null) bench.say("boardFull", "good");
  else bench.say("oneRoll");
};
