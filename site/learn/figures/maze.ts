import { centreOf, inset, type Point } from "../../../src/core/geometry.ts";
import { neighbours, parseGrid, squareAt } from "../../../src/core/grid.ts";
import type { Run } from "../../../src/core/run.ts";
import type { Setup } from "../../../src/core/setup.ts";
import { classic } from "../../../src/games/maze/classic.ts";
import { generateMaze } from "../../../src/games/maze/generate.ts";
import { FLAG, findFlags, PATH, WALL } from "../../../src/games/maze/level.ts";
import { cellUnder, type MazeState, middleOf, TRIES } from "../../../src/games/maze/rules.ts";
import { flood, shortestPath } from "../../../src/games/maze/solve.ts";
import { walk as walkLine } from "../../../src/games/maze/walk.ts";
import type { Bench, Figure } from "../kit/bench.ts";
import { begin, PLAIN } from "../kit/runs.ts";
import { box, type Sketch } from "../kit/sketch.tsx";

const { view, rules } = classic;
const levels = (await classic.pack?.()) ?? [];

const boxOf = ({ columns, side }: MazeState, cell: number) => squareAt(cell, columns, side);

function pointAlong(run: Run<MazeState>, points: Point[]): MazeState {
  for (const { x, y } of points) run.feed("point", x, y);
  return run.state;
}

/** A maze whose cells the reader can change. */
function editable(bench: Bench, level: string, after: (kind: number) => number): MazeState {
  const { state } = begin(classic, { level });
  const cells = bench.recall("cells", state.cells);
  bench.cursor(state, boxOf(state, 0), (cell) => ({
    cells: cells.with(cell, after(cells[cell] ?? WALL)),
  }));
  return { ...state, cells };
}

function drawWay(pen: Sketch, state: MazeState, way: number[]): void {
  pen.arrow(
    way.map((cell) => middleOf(state, cell)),
    "solid",
    "player",
  );
}

export const route: Figure = (bench, pen) => {
  const run = begin(classic);
  const { state } = run;
  const room = inset({ x: 0, y: 0, ...view.size(state) }, 10);
  const [start = 0, end = 0] = state.flags.map(([cell]) => cell);
  const points = [
    middleOf(state, start),
    bench.handle("firstBend", { x: 205, y: 290 }, room, { stride: 5 }),
    bench.handle("secondBend", { x: 330, y: 270 }, room, { stride: 5 }),
    middleOf(state, end),
  ];
  const events = bench.timeline("pointerEvents", { from: 1, to: points.length, perSecond: 2 });
  pointAlong(run, points.slice(0, events));

  pen.game(view, state);
  pen.line(points, "dashed", "goal");
  bench.fact("x", state.marker.x);
  bench.fact("y", state.marker.y);
  if (state.status === "won") bench.say("reachedFlag", "good");
  else if (state.status === "lost") bench.say("touchedWall", "bad");
  else bench.say(state.status === "ready" ? "calledOff" : "playing");
};

export const digits: Figure = (bench, pen) => {
  const kinds = [WALL, PATH, FLAG];
  const next = (kind: number) => kinds[kinds.indexOf(kind) + 1] ?? WALL;
  const state = editable(bench, "303333|311113|333313|333303|", next);
  const { cells, columns, side } = state;

  pen.scenery(view, state);
  for (const [cell, kind] of cells.entries()) {
    const { x, y } = boxOf(state, cell);
    const ink = kind === WALL ? "#fff" : kind === FLAG ? "field" : "ball";
    pen.label({ x: x + side * 0.8, y: y + side * 0.66 }, kind, ink, side * 0.28);
    if (cell % columns === 0) bench.working.push(`${cells.slice(cell, cell + columns).join("")}|`);
  }
  const flags = findFlags(state).length;
  bench.fact("flags", flags);
  bench.say(flags === 2 ? "twoFlags" : "needsTwoFlags", flags === 2 ? "good" : "bad");
};

export const walk: Figure = (bench, pen) => {
  const { state } = begin(classic, { level: "01111111|11113111|11131111|11111131|11111110|" });
  const { side, cells, columns } = state;
  const room = inset({ x: 0, y: 0, ...view.size(state) }, 20);
  const from = bench.handle("from", { x: 120, y: 50 }, room, { stride: 10 });
  const to = bench.handle("to", { x: 450, y: 350 }, room, { stride: 10 });
  const visited: number[] = [];
  walkLine(from, to, side, (column, row) => {
    visited.push(row * columns + column);
    return cells[row * columns + column] !== WALL;
  });
  const shown = visited.slice(0, bench.timeline("cellsVisited", { to: visited.length }));

  pen.scenery(view, state);
  for (const cell of cells.keys()) pen.outline(boxOf(state, cell), "thin", "wall");
  for (const [order, cell] of shown.entries()) {
    const area = boxOf(state, cell);
    const isWall = cells[cell] === WALL;
    if (isWall) pen.outline(inset(area, 4), "solid", "hazard", 6);
    else pen.wash(area, "player");
    pen.label(
      { x: area.x + side * 0.75, y: area.y + side * 0.25 },
      order + 1,
      isWall ? "#fff" : "ball",
    );
  }
  pen.line([from, to], "solid", "goal");
  const last = shown.at(-1) ?? cellUnder(state, from);
  bench.fact("column", last % columns);
  bench.fact("row", Math.floor(last / columns));
  if (cells[last] === WALL) bench.say("touchedWall", "bad");
  else bench.say("safe", "good");
};

const ATTEMPTS = ["hitWall", "brushFlag", "reachFlag"] as const;

const runAt = (setup: Setup) =>
  begin(classic, { ...setup, level: levels[(setup.stage - 1) % levels.length] });

/** Follows the solver's way: all of it, or only a part and then into a wall. */
function attempt(setup: Setup, kind: (typeof ATTEMPTS)[number]): MazeState {
  const run = runAt(setup);
  const { state } = run;
  const whole = shortestPath(state) ?? [];
  const way = whole.slice(0, { hitWall: 4, brushFlag: 1, reachFlag: whole.length }[kind]);
  const walls = neighbours(state, way.at(-1) ?? 0).filter((cell) => state.cells[cell] === WALL);
  return pointAlong(
    run,
    [...way, ...walls].map((cell) => middleOf(state, cell)),
  );
}

export const tries: Figure = (bench, pen) => {
  let setup = PLAIN;
  let ended = runAt(setup).state;
  bench.say("noAttemptYet");
  for (const kind of bench.history("attempt", ATTEMPTS, ["hitWall", "hitWall"])) {
    ended = attempt(setup, kind);
    const { stage } = setup;
    if (ended.status !== "ready") setup = { ...setup, ...rules.carry?.(ended, setup, PLAIN) };
    if (ended.status === "ready") bench.say("calledOff");
    else if (ended.status === "won") bench.say("reachedFlag", "good");
    else bench.say(stage === setup.stage ? "touchedWall" : "anotherMaze", "bad");
  }

  pen.paper(box(0, 0, 100, 40));
  pen.inset(box(2, 3, 45, 34), (left) => left.game(view, ended));
  pen.label({ x: 50, y: 20 }, "→");
  pen.inset(box(53, 3, 45, 34), (right) => right.game(view, runAt(setup).state));
  const { stage, failures = 0 } = setup;
  bench.fact("maze", stage);
  bench.fact("triesLeft", TRIES - (failures % TRIES));
  bench.working = [`{ stage: ${stage}, failures: ${failures} }`];
};

export const solve: Figure = (bench, pen) => {
  const level = "0113111111|1313133131|1311131131|1333331331|1111311131|3131113110|";
  const state = editable(bench, level, (kind) => (kind === FLAG ? FLAG : WALL + PATH - kind));
  const distances = new Map<number | undefined, number>();
  for (const [cell, before] of flood(state, state.flags[0])) {
    distances.set(cell, (distances.get(before) ?? -1) + 1);
  }
  const way = shortestPath(state);
  const farthest = way ? way.length - 1 : Math.max(...distances.values());
  const reach = bench.timeline("distance", { to: farthest, start: 9, perSecond: 5 });

  pen.scenery(view, state);
  const reached = [...state.cells.keys()].filter(
    (cell) => (distances.get(cell) ?? Infinity) <= reach,
  );
  for (const cell of reached.filter((each) => state.cells[each] !== FLAG)) {
    const distance = distances.get(cell) ?? 0;
    const isMarked = reach === farthest && way ? way.includes(cell) : distance === reach;
    const area = inset(boxOf(state, cell), 4);
    if (isMarked) pen.fill(area, "player", 10);
    else pen.wash(area, "player", 10);
    pen.label(centreOf(area), distance, isMarked ? "field" : "ball");
  }
  bench.fact("cellsReached", reached.length);
  if (reach < farthest) bench.say("spreading");
  else bench.say(way ? "wayFound" : "noWay", way ? "good" : "bad");
};

export const generate: Figure = (bench, pen) => {
  const seed = bench.slider("seed", { from: 1, to: 50, start: 7 });
  const rows = bench.slider("rows", { from: 7, to: 17, start: 11, step: 2 });
  const difficulty = bench.slider("difficulty", { to: 1, start: 0.8, step: 0.1 });
  const level = generateMaze({ seed, columns: rows + 6, rows, difficulty });
  const { state } = begin(classic, { level });
  const way = shortestPath(state) ?? [];
  const steps = bench.timeline("step", { to: way.length - 1, perSecond: 20 });

  pen.scenery(view, state);
  drawWay(pen, state, way.slice(0, steps + 1));
  const grid = parseGrid(level);
  const isDeadEnd = (kind: number, cell: number) =>
    kind === PATH &&
    neighbours(grid, cell).filter((next) => grid.cells[next] !== WALL).length === 1;
  bench.fact("wayLength", way.length - 1);
  bench.fact("deadEnds", grid.cells.filter(isDeadEnd).length);
};
