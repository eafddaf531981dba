import type { Direction } from "../../core/geometry.ts";
import { neighbour, squareAt } from "../../core/grid.ts";
import { roll, type Seeded } from "../../core/random.ts";
import type { Report, Rules, State } from "../../core/rules.ts";
import { SPEEDS } from "../../core/setup.ts";
import { fromMilliseconds } from "../../core/time.ts";

export const CELL = 22;

const STEP_MILLISECONDS = { slow: 450, normal: 300, fast: 200, fastest: 150 };

/** Cells are numbered in reading order: `row * columns + column`. */
export interface SnakeState extends State, Seeded {
  columns: number;
  rows: number;
  /** A queue of cells, from the head to the tail. */
  body: [head: number, ...rest: number[]];
  heading: Direction;
  /** Null once the board is full. */
  food: number | null;
  stepLength: number;
}

/** Picks from a list of the free cells, since guessing until one is free never ends on a full board. */
export function pickFreeCell(state: Seeded, cellCount: number, taken: Iterable<number>) {
  const isTaken = new Uint8Array(cellCount);
  for (const cell of taken) isTaken[cell] = 1;
  const free = [...isTaken.keys()].filter((cell) => !isTaken[cell]);
  return free[roll(state, free.length)] ?? null;
}

function placeFood(state: SnakeState): void {
  state.food = pickFreeCell(state, state.columns * state.rows, state.body);
}

function step(state: SnakeState, report: Report): void {
  const { body, columns } = state;
  const next = neighbour(state, body[0], state.heading);
  if (next === undefined || body.includes(next)) {
    state.status = "lost";
    report("crash", squareAt(body[0], columns, CELL));
    return;
  }
  body.unshift(next);
  if (next === state.food) {
    // The snake grows by keeping its tail for one step.
    state.score++;
    placeFood(state);
    report("gain", squareAt(next, columns, CELL));
    if (state.food === null) state.status = "won";
  } else {
    body.pop();
  }
  state.due = state.time + state.stepLength;
}

export const rules: Rules<SnakeState> = {
  speeds: SPEEDS,

  begin({ seed, speed }) {
    const columns = 15;
    const head = 5 * columns + 8;
    const stepLength = fromMilliseconds(STEP_MILLISECONDS[speed]);
    const state: SnakeState = {
      status: "ready",
      score: 3,
      time: 0,
      due: stepLength,
      seed,
      columns,
      rows: 12,
      body: [head, head - 1, head - 2],
      heading: 1,
      food: null,
      stepLength,
    };
    placeFood(state);
    return state;
  },

  input(state, { kind, x, y: player }, report) {
    const isRightAngle = x % 2 !== state.heading % 2;
    if (kind !== "turn" || player || !isRightAngle) return false;
    // Stepping at once means that a second quick turn can never fold the snake into its own neck.
    state.heading = x as Direction;
    step(state, report);
    return true;
  },

  tick: step,
};
