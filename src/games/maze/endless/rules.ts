import { hash } from "../../../core/random.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Setup } from "../../../core/setup.ts";
import { parseMaze, TRAIL } from "../level.ts";
import { beginIn, rules as classic, type MazeState, TRIES } from "../rules.ts";
import { mazeOfSize } from "../series.ts";
import { shortestPath } from "../solve.ts";

/** 96 by 72 cells. A mouse could not follow narrower paths, so mazes stop growing there. */
const LARGEST_SIZE = 24;
const POINTS_PER_MAZE = 100;

export interface EndlessState extends MazeState {
  stage: number;
  /** The way from flag to flag. The score counts how much of it has been walked. */
  route: number[];
}

/** The first mazes grow at every stage, and later ones at every other. */
export function mazeOf({ seed, stage }: Setup): string {
  const size = Math.min(2 + stage, 4 + Math.ceil(stage / 2), LARGEST_SIZE);
  const difficulty = Math.min(0.9, 0.5 + stage / 25);
  return mazeOfSize(size, difficulty, hash(`${seed} ${stage}`));
}

/** The classic rules score the time. Here it only settles ties, and what counts is how far you got. */
function rescore(state: EndlessState): void {
  const { route, cells, stage, status } = state;
  const walked = route.filter((cell) => cells[cell] === TRAIL).length / route.length;
  const share = status === "won" ? 1 : walked;
  state.score = (stage - 1) * POINTS_PER_MAZE + Math.floor(share * POINTS_PER_MAZE);
  state.clock = state.time;
}

export const rules: Rules<EndlessState> = {
  speeds: classic.speeds,
  stages: Infinity,

  begin(setup) {
    const maze = parseMaze(mazeOf(setup));
    const route = shortestPath(maze) ?? [];
    const state = { ...beginIn(maze, setup.speed), stage: setup.stage, route };
    rescore(state);
    return state;
  },

  input(state, move, report) {
    const isTaken = classic.input(state, move, report);
    if (isTaken) rescore(state);
    return isTaken;
  },

  tick(state, report) {
    classic.tick(state, report);
    rescore(state);
  },

  /** The seed is handed on, so that a second try is in the same maze. The third failure costs a stage. */
  carry({ status }, { seed, stage, failures = 0 }) {
    if (status === "won") return { seed, stage: stage + 1, failures: 0 };
    const isLastTry = (failures + 1) % TRIES === 0;
    return { seed, stage: isLastTry ? Math.max(1, stage - 1) : stage, failures: failures + 1 };
  },
};
