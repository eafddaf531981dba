import { around } from "../../../core/geometry.ts";
import { squareAt } from "../../../core/grid.ts";
import { levelOf, type Report, type Rules } from "../../../core/rules.ts";
import { SECOND, toMilliseconds } from "../../../core/time.ts";
import { PATH, parseMaze } from "../level.ts";
import { beginIn, cellUnder, rules as classic, type MazeState } from "../rules.ts";
import { FIRST_DOOR } from "./add-doors.ts";
import { levels } from "./levels.ts";

/** The time from one kind of door opening to the other. It is a whole number of the maze's ticks. */
const BEATS = { normal: SECOND * 1.5, slow: SECOND * 2.25 };

/** In beats: how long both kinds are open together, and how long a door warns before it shuts. */
const OVERLAP = 0.2;
export const WARNING = 0.4;

/** Only doors this many cells from the marker are heard. */
const EARSHOT = 2;

export interface Door {
  cell: number;
  kind: number;
}

/** An open door's cell holds path and a shut one's its kind, which the classic rules take for wall. */
export interface DoorsState extends MazeState {
  doors: Door[];
  beat: number;
}

/** The beats until a door shuts. While it is shut, this counts down from 0 until it opens. */
export function beatsLeft({ beat }: DoorsState, { kind }: Door, time: number): number {
  const overlap = Math.round(beat * OVERLAP);
  const sinceOpening = (time + overlap + (kind - FIRST_DOOR) * beat) % (beat * 2);
  return (beat + overlap - sinceOpening) / beat;
}

function isInEarshot(state: DoorsState, { cell }: Door): boolean {
  const { x, y } = squareAt(cell, state.columns, state.side);
  const away = Math.max(Math.abs(x - state.marker.x), Math.abs(y - state.marker.y));
  return away <= EARSHOT * state.side;
}

function swingDoors(state: DoorsState, report: Report): void {
  for (const door of state.doors) {
    const { cell, kind } = door;
    const isOpen = beatsLeft(state, door, state.time) > 0;
    if (isOpen === (state.cells[cell] !== kind)) continue;
    const box = squareAt(cell, state.columns, state.side);
    state.cells[cell] = isOpen ? PATH : kind;
    report(!isOpen && isInEarshot(state, door) ? "bounce" : "change", box);
    if (isOpen || cell !== cellUnder(state, state.marker)) continue;
    state.status = "lost";
    report("crash", around(state.marker, state.side / 4));
  }
}

export const rules: Rules<DoorsState> = {
  ...classic,
  levels,

  begin(setup) {
    const maze = parseMaze(levelOf(setup, levels));
    const doors = maze.cells.flatMap((kind, cell) => (kind >= FIRST_DOOR ? { cell, kind } : []));
    const beat = setup.speed === "slow" ? BEATS.slow : BEATS.normal;
    const state = { ...beginIn(maze, setup.speed), doors, beat };
    swingDoors(state, () => {});
    return state;
  },

  tick(state, report) {
    swingDoors(state, report);
    if (state.status === "playing") classic.tick(state, report);
    else state.score = toMilliseconds(state.time);
  },
};
