import type { Direction } from "../../../core/geometry.ts";
import { roll } from "../../../core/random.ts";
import { ahead, NOWHERE, WAYS } from "./board.ts";
import { cellsOf, type Garden } from "./garden.ts";
import type { Snake } from "./snake.ts";

const NEVER = 0xffffffff;

/** A way is wholly safe if it still holds after this many unplanned apples. */
const LEEWAY = 2;

/**
 * For each cell, the first step on which the head of `body` may enter it.
 * Bodies clear from the tail, and a step later for each apple that they eat.
 */
function openingTimes(garden: Garden, snake: Snake, body: number[], delay = 0): Uint32Array {
  const opens = new Uint32Array(garden.board.cells.length);
  const mark = (cells: number[], late: number) => {
    for (const [index, cell] of cells.entries()) opens[cell] = cells.length - index + late;
  };
  for (const other of garden.snakes) if (other !== snake) mark(cellsOf(other.body), 1);
  mark(body, delay);
  for (const { cell } of garden.toadstools) opens[cell] = NEVER;
  return opens;
}

/** Searches outward from `start` until a cell is wanted, and returns the path to it, last cell first. */
function search(
  { board }: Garden,
  opens: Uint32Array,
  start: number,
  isWanted: (cell: number, seen: number) => boolean,
): number[] | undefined {
  const steps = new Uint32Array(opens.length);
  const cameFrom = new Uint32Array(opens.length);
  const queue = [start];
  for (const cell of queue) {
    const step = (steps[cell] ?? 0) + 1;
    for (const way of WAYS) {
      const next = ahead(board, cell, way);
      if (next === NOWHERE || next === start || steps[next] || (opens[next] ?? 0) > step) continue;
      steps[next] = step;
      cameFrom[next] = cell;
      if (!isWanted(next, queue.push(next))) continue;
      const path = [];
      for (let back = next; back !== start; back = cameFrom[back] ?? start) path.push(back);
      return path;
    }
  }
}

/**
 * Whether a snake that has followed `path` can go on, by chasing its own tail or in ample room,
 * even if it has to eat `surprises` more apples on the way.
 */
function survives(garden: Garden, snake: Snake, path: number[], surprises: number): boolean {
  const eaten = garden.apples.filter(({ cell }) => path.includes(cell)).length;
  const body = [...path, ...cellsOf(snake.body)].slice(0, snake.body.length + eaten);
  const opens = openingTimes(garden, snake, body, surprises);
  const isWayOut = (cell: number, seen: number) =>
    body.includes(cell) || seen > body.length * (1 + surprises);
  return search(garden, opens, body[0] ?? 0, isWayOut) !== undefined;
}

/**
 * The best way for a snake's next step: to the nearest apple, unless that is a trap.
 * One that is not `isHungry` keeps straight on for as long as that is safe.
 */
export function chooseWay(garden: Garden, snake: Snake, isHungry = true): Direction {
  const { board, snakes, apples, time } = garden;
  const [head] = snake.body;
  const opens = openingTimes(garden, snake, cellsOf(snake.body));
  const isApple = (cell: number) => apples.some((apple) => apple.cell === cell);
  const path = isHungry && search(garden, opens, head.cell, isApple);
  const toApple = path && survives(garden, snake, path, LEEWAY) && path.at(-1);
  const contested = snakes
    .filter((other) => other !== snake && other.body.length >= snake.body.length)
    .flatMap(({ body }) => WAYS.map((way) => ahead(board, body[0].cell, way)));

  // A snake that cannot get at its apple wanders, since a fixed habit would go round for ever.
  const whim = { seed: time };
  function worth(way: Direction): number {
    const cell = ahead(board, head.cell, way);
    if (cell === NOWHERE || (opens[cell] ?? 0) > 1) return 0;
    let leeway = LEEWAY;
    while (cell !== toApple && leeway >= 0 && !survives(garden, snake, [cell], leeway)) leeway--;
    const liking = cell === toApple ? 9 : 1 + (isHungry ? roll(whim, 8) : 0);
    return (leeway + 1) * 100 + (contested.includes(cell) ? 0 : 10) + liking;
  }

  const ways = [0, 1, 3].map((turn) => ((head.way + turn) % 4) as Direction);
  const worths = ways.map(worth);
  return ways[worths.indexOf(Math.max(...worths))] ?? head.way;
}
