import { centreOf, inset } from "../../../src/core/geometry.ts";
import { classic } from "../../../src/games/blocks/classic.ts";
import { court } from "../../../src/games/blocks/court.ts";
import { paddleUnder } from "../../../src/games/bricks/paddle.ts";
import { brickBox } from "../../../src/games/bricks/state.ts";
import type { Figure } from "../kit/bench.ts";
import { begin, sayStatus } from "../kit/runs.ts";
import { box } from "../kit/sketch.tsx";
import { ballAt, landing, runWith, trace } from "./balls.ts";
import { naiveTick } from "./naive.ts";

const { view } = classic;

const mapOf = (columns: number, rows: number, isBlock: (x: number, y: number) => boolean) =>
  Array.from({ length: rows }, (_, y) => {
    const row = Array.from({ length: columns }, (_, x) => Number(isBlock(x, y)));
    return `${row.join("")}|`;
  }).join("");

const DIAMOND = mapOf(21, 13, (x, y) => y > 0 && Math.abs(x - 10) / 1.7 + Math.abs(y - 6.5) < 6.5);

export const crowd: Figure = (bench, pen) => {
  const count = bench.slider("balls", { from: 1, to: 60, start: 24 });
  const pointer = bench.handle("paddle", { x: 350, y: 535 }, box(50, 535, 600, 0), { stride: 10 });
  const ticks = bench.timeline("tick", { to: 360, start: 30, perSecond: 60 });
  const balls = Array.from({ length: count }, (_, index) => {
    const at = { x: Math.round(((index + 0.5) * court.width) / count), y: 465 - (index % 6) * 22 };
    return ballAt(court, at, index % 2 ? 5 : -5, -5);
  });
  const run = runWith(classic, balls, DIAMOND);
  const { state } = run;
  state.paddle.x = paddleUnder(court, state, pointer.x);
  run.advance(ticks * state.tickLength);

  pen.game(view, state, box(0, 0, court.width, 570));
  bench.fact("inFlight", state.balls.length);
  bench.fact("broken", state.score);
  bench.fact("standing", state.standing);
  sayStatus(bench, state);
};

export const map: Figure = (bench, pen) => {
  const columns = bench.slider("columns", { from: 3, to: 14, start: 7 });
  const rows = bench.slider("rows", { from: 2, to: 20, start: 5 });
  const flipped = bench.recall<Record<string, boolean>>("flipped", {});
  const level = mapOf(columns, rows, (x, y) => {
    const isInside = x > 0 && x < columns - 1 && y > 0;
    return isInside !== Boolean(flipped[`${x},${y}`]);
  });
  const { state } = begin(classic, { level });
  const { bricks } = state;
  bench.cursor(bricks, bricks.first, (cell) => {
    const key = `${cell % columns},${Math.floor(cell / columns)}`;
    return { flipped: { ...flipped, [key]: !flipped[key] } };
  });

  pen.scenery(view, state, box(0, 0, court.width, 320));
  for (const [index, cell] of bricks.cells.entries()) {
    if (!cell) pen.outline(inset(brickBox(bricks, index), 2), "thin", "note", 3);
  }
  bench.fact("blockWidth", bricks.first.width);
  bench.fact("blockHeight", bricks.first.height);
  bench.fact("standing", state.standing);
  bench.working = [level.replaceAll("|", "| ").trim()];
};

export const signs: Figure = (bench, pen) => {
  const at = bench.handle("ball", { x: 220, y: 330 }, box(20, 120, 660, 330), { stride: 10 });
  const dx = bench.choice("across", ["left", "right"]) === "left" ? -5 : 5;
  const dy = bench.choice("upOrDown", ["up", "down"]) === "up" ? -5 : 5;
  const run = runWith(classic, [ballAt(court, at, dx, dy)]);
  const path = trace(court, run, bench.timeline("tick", { to: 140, start: 90, perSecond: 45 }));
  const [ball] = run.state.balls;

  pen.game(view, run.state);
  pen.line(path, "dashed");
  if (ball) {
    const { x, y } = centreOf(ball);
    pen.arrow(
      [
        { x, y },
        { x: x + ball.dx * 12, y },
      ],
      "solid",
      "goal",
    );
    pen.arrow(
      [
        { x, y },
        { x, y: y + ball.dy * 12 },
      ],
      "solid",
      "player",
    );
  }
  bench.fact("dx", ball?.dx ?? "–");
  bench.fact("dy", ball?.dy ?? "–");
  bench.fact("broken", run.state.score);
};

export const ride: Figure = (bench, pen) => {
  const pointer = bench.handle("pointer", { x: 600, y: 430 }, box(0, 430, 700, 0), { stride: 10 });
  const serveAt = bench.slider("serveAt", { to: 60, start: 30 });
  const ticks = bench.timeline("tick", { to: 70, start: 20, perSecond: 30 });
  const run = begin(classic);
  const { state } = run;
  run.feed("point", pointer.x);
  run.advance(Math.min(ticks, serveAt) * state.tickLength);
  if (ticks >= serveAt) run.feed("act");
  const path = trace(court, run, ticks - serveAt);

  pen.game(view, state, box(0, 240, court.width, 260));
  pen.outline(court.paddle, "thin", "note", 10);
  pen.line(path, "dashed");
  pen.line([pointer, { x: pointer.x, y: court.height }], "thin");
  bench.fact("pointerX", pointer.x);
  bench.fact("paddleX", state.paddle.x);
  bench.say(state.balls.length ? "served" : "riding");
  bench.working = [`state.balls.length = ${state.balls.length}`];
};

export const tenths: Figure = (bench, pen) => {
  const { paddle } = court;
  const { at, before, after } = landing(bench, pen, classic, court, box(250, 415, 200, 108));
  const tenth = paddle.width / 10;
  for (let part = 0; part < 10; part++) {
    const isOuter = part % 9 === 0;
    const mark = box(paddle.x + part * tenth + 0.5, 504, tenth - 1, 3);
    pen.fill(mark, isOuter ? "goal" : "wall", 2);
    if (isOuter) pen.label({ x: centreOf(mark).x, y: 514 }, part ? "→" : "←");
  }
  bench.fact("alongPaddle", ((at.x - paddle.x) / paddle.width) * 100);
  bench.fact("dxBefore", before);
  bench.fact("dxAfter", after);
  bench.say(before === after ? "keepsItsWay" : "sentBack");
};

export const seam: Figure = (bench, pen) => {
  const isNaive = bench.choice("test", ["naive", "swept"]) === "naive";
  const at = bench.handle("ball", { x: 277, y: 90 }, box(240, 90, 70, 0));
  const ticks = bench.timeline("tick", { to: 11, start: 8 });
  const run = runWith(classic, [ballAt(court, at, 5, -5)], "1111111|".repeat(3));
  const { state } = run;
  const { bricks, balls } = state;
  const path = isNaive ? [at] : trace(court, run, ticks);
  for (const ball of isNaive ? balls : []) {
    for (let tick = 0; tick < ticks; tick++) {
      naiveTick(ball, bricks);
      path.push(centreOf(ball));
    }
  }

  const broken = [...bricks.cells.keys()].filter((index) => !bricks.cells[index]);
  pen.game(view, state, box(205, 0, 190, 110));
  for (const index of broken)
    pen.outline(inset(brickBox(bricks, index), 1.5), "dashed", "hazard", 4);
  pen.line(path);
  bench.fact("broken", broken.length);
  bench.fact("dy", balls[0]?.dy ?? "–");
  if (broken.length > 1) bench.say("ploughsOn", "bad");
  else if (broken.length) bench.say("oneBounce", "good");
  else bench.say("freeFlight");
};
