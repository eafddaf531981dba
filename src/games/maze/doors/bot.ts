import type { Bot } from "../../../core/bot.ts";
import { SECOND } from "../../../core/time.ts";
import { WALL } from "../level.ts";
import { cellUnder, middleOf } from "../rules.ts";
import { shortestPath } from "../solve.ts";
import { beatsLeft, type DoorsState, WARNING } from "./rules.ts";

/** Ten cells a second, which a steady hand can do. */
const PACE = SECOND / 10;

/** Carries the marker along the shortest way, and waits before a door that is shut or warning. */
export function createBot(): Bot<DoorsState> {
  let route: number[] | undefined;
  let movedAt = 0;

  return (state) => {
    const pointAt = (cell: number) => [{ kind: "point" as const, ...middleOf(state, cell) }];
    const doorAt = (cell: number) => state.doors.find((door) => door.cell === cell);
    route ??= shortestPath(state) ?? [];
    const here = cellUnder(state, state.marker);
    if (!state.held) return pointAt(state.goal === null ? (route[0] ?? here) : here);

    const next = route[route.indexOf(here) + 1];
    if (next === undefined || (state.cells[next] ?? WALL) >= WALL) return [];
    const door = doorAt(next);
    const isRisky = door && beatsLeft(state, door, state.time) <= WARNING;
    // A doorway is no place to wait.
    if (!doorAt(here) && (isRisky || state.time < movedAt + PACE)) return [];
    movedAt = state.time;
    return pointAt(next);
  };
}
