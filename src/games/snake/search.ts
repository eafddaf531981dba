import type { Direction } from "../../core/geometry.ts";

/** Where a step leads, or undefined if it is barred. `steps` is how many came before it. */
export type StepTo = (cell: number, direction: Direction, steps: number) => number | undefined;

/** The directions of a shortest way to a goal, found breadth first. */
export function searchWay(
  from: number,
  isGoal: (cell: number) => boolean,
  stepTo: StepTo,
): Direction[] | undefined {
  // A map visits what is added while it is walked, which makes it the queue as well.
  const ways = new Map<number, Direction[]>([[from, []]]);
  for (const [cell, way] of ways) {
    if (way.length && isGoal(cell)) return way;
    for (const direction of [0, 1, 2, 3] as const) {
      const next = stepTo(cell, direction, way.length);
      if (next !== undefined && !ways.has(next)) ways.set(next, [...way, direction]);
    }
  }
  return undefined;
}
