import { around, centreOf, DIRECTIONS, type Direction, type Point } from "../../core/geometry.ts";
import { cellAt, squareAt } from "../../core/grid.ts";
import { levelOf, type Move, type Report, type Rules, type State } from "../../core/rules.ts";
import type { Speed } from "../../core/setup.ts";
import { SECOND, toMilliseconds } from "../../core/time.ts";
import { FIRST_LEVEL, FLAG, type Maze, PATH, parseMaze, TRAIL, WALL } from "./level.ts";
import { walk } from "./walk.ts";

export const TRIES = 3;

const levels = [FIRST_LEVEL];

/** The clock's beat, and how many beats a held key waits before and between its repeats. */
const BEAT = SECOND / 20;
const FIRST_REPEAT = 3;

export interface MazeState extends State, Maze {
  /** A cell's side in logical pixels. */
  side: number;
  marker: Point;
  /** The flag to reach, or null until the run has left from the other. */
  goal: 0 | 1 | null;
  /** The pointer carries the marker. */
  held: boolean;
  /** The run has been on the path, so a failure counts. */
  entered: boolean;
  /** The held direction key, and the beats until it steps again. */
  heading: Direction | null;
  wait: number;
  repeat: number;
}

/** Stands for any place off the grid. No cell has this index, so it reads as a wall. */
const OUTSIDE = -1;

export const cellUnder = (state: MazeState, { x, y }: Point): number =>
  cellAt(state, Math.floor(x / state.side), Math.floor(y / state.side)) ?? OUTSIDE;

export const middleOf = (state: Pick<MazeState, "columns" | "side">, cell: number): Point =>
  centreOf(squareAt(cell, state.columns, state.side));

/** Returns false when entering this cell ends the run. */
function enter(state: MazeState, cell: number, report: Report): boolean {
  const kind = state.cells[cell] ?? WALL;
  if (kind >= WALL) {
    // A pointer that merely passes over a flag has not tried the maze.
    state.status = state.entered ? "lost" : "ready";
  } else if (kind === PATH) {
    state.entered = true;
    state.cells[cell] = TRAIL;
    report("change", squareAt(cell, state.columns, state.side));
  } else if (kind === FLAG && state.flags[state.goal ?? 1].includes(cell)) {
    state.status = "won";
  }
  return state.status === "playing";
}

/** Moves the marker in a straight line, as far as it gets. */
function moveMarker(state: MazeState, to: Point, report: Report): void {
  const from = state.marker;
  let reached = 1;
  walk(from, to, state.side, (column, row, part) => {
    const goesOn = enter(state, cellAt(state, column, row) ?? OUTSIDE, report);
    if (!goesOn) reached = part;
    return goesOn;
  });
  state.marker = {
    x: from.x + Math.round((to.x - from.x) * reached),
    y: from.y + Math.round((to.y - from.y) * reached),
  };
  state.score = toMilliseconds(state.time);
  if (state.status === "won") report("gain", around(state.marker, state.side / 4));
  if (state.status === "lost") report("crash", around(state.marker, state.side / 4));
}

/** The pointer takes the marker on either flag at first, and after that only where it stands. */
function takeHold(state: MazeState, { x, y }: Point): boolean {
  const cell = cellUnder(state, { x, y });
  if (state.goal === null && state.cells[cell] === FLAG) {
    state.goal = state.flags[0].includes(cell) ? 1 : 0;
  } else if (cell !== cellUnder(state, state.marker)) {
    return false;
  }
  state.marker = { x, y };
  state.held = true;
  state.heading = null;
  return true;
}

function stepMarker(state: MazeState, direction: Direction, report: Report): void {
  const middle = middleOf(state, cellUnder(state, state.marker));
  const { x, y } = DIRECTIONS[direction];
  state.goal ??= 1;
  state.held = false;
  state.heading = direction;
  state.wait = state.repeat;
  moveMarker(state, { x: middle.x + x * state.side, y: middle.y + y * state.side }, report);
}

function letGo(state: MazeState, { kind, x, y }: Move): boolean {
  const heading = state.heading === null ? undefined : DIRECTIONS[state.heading];
  const keyIsUp = heading !== undefined && heading.x * x + heading.y * y <= 0;
  if (!keyIsUp && !(kind === "release" && state.held)) return false;
  state.heading = null;
  state.held = false;
  return true;
}

/** A first state in this maze. */
export function beginIn(maze: Maze, speed: Speed): MazeState {
  // An even side, so that a cell's middle is a whole pixel; about a screen pixel to each.
  const side = 2 * Math.max(8, Math.ceil(320 / Math.max(maze.columns, maze.rows)));
  return {
    status: "ready",
    score: 0,
    time: 0,
    due: BEAT,
    ...maze,
    side,
    marker: middleOf({ ...maze, side }, maze.flags[0][0] ?? 0),
    goal: null,
    held: false,
    entered: false,
    heading: null,
    wait: 0,
    repeat: speed === "slow" ? 8 : 4,
  };
}

export const rules: Rules<MazeState> = {
  speeds: ["slow", "normal"],
  scoring: "taken",
  levels,
  begin: (setup) => beginIn(parseMaze(levelOf(setup, levels)), setup.speed),

  input(state, move, report) {
    const { kind, x, y } = move;
    if (kind === "steer" || kind === "release") return letGo(state, move);
    if (kind === "turn" && !y) {
      stepMarker(state, x as Direction, report);
      state.wait += FIRST_REPEAT;
      return true;
    }
    if (!state.held) return (kind === "point" || kind === "press") && takeHold(state, move);
    if (kind !== "point" || (x === state.marker.x && y === state.marker.y)) return false;
    moveMarker(state, move, report);
    return true;
  },

  tick(state, report) {
    state.score = toMilliseconds(state.time);
    state.due = state.time + BEAT;
    if (state.heading !== null && !--state.wait) stepMarker(state, state.heading, report);
  },

  carry({ status }, { stage, failures = 0 }) {
    if (status === "won") return { stage: stage + 1, failures: 0 };
    return { stage: (failures + 1) % TRIES ? stage : stage + 1, failures: failures + 1 };
  },
};
