import { type Box, centreOf, clamp, inset, type Point } from "../../../src/core/geometry.ts";
import type { Pen } from "../../../src/core/view.ts";
import { block, FIELD } from "../../../src/games/escape/blocks.ts";
import { beginWith } from "../../../src/games/escape/rules.ts";
import { view } from "../../../src/games/escape/view.ts";
import {
  type BlockPlan,
  escapeText,
  plansOf,
  rangeOf,
} from "../../../src/levels/formats/escape.ts";
import { LIMITS } from "../../../src/levels/limits.ts";
import type { Axis, Picture } from "../picture.ts";
import { cornersOf } from "../shapes.ts";
import { brushesOf, type Choice, type Kit, type Stroke } from "./kit.ts";

/** Blocks are drawn on a grid of this many pixels. Their numbers can be typed exactly. */
const STEP = 10;
const TAPPED_SIDE = 40;
/** An arrow shows where a block will be after this many moves. */
const ARROW_MOVES = 5;

/** The step per move that each brush gives a new block. */
const HEADINGS: Record<string, [dx: number, dy: number]> = {
  "↘": [13, 11],
  "↙": [-11, 13],
  "↖": [-13, -11],
  "↗": [11, -13],
  "→": [16, 0],
  "↓": [0, 16],
  "←": [-16, 0],
  "↑": [0, -16],
};

/** The nearest block that a level can hold. */
export function fit(plan: BlockPlan): BlockPlan {
  const fitted = { ...plan };
  for (const field of ["width", "height", "x", "y", "dx", "dy"] as const) {
    fitted[field] = clamp(Math.round(plan[field]), ...rangeOf(field, fitted)) + 0;
  }
  return fitted;
}

const reflect = (plan: BlockPlan, axis: Axis): BlockPlan =>
  axis === "x"
    ? { ...plan, x: FIELD - plan.x - plan.width, dx: 0 - plan.dx }
    : { ...plan, y: FIELD - plan.y - plan.height, dy: 0 - plan.dy };

const middleOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * STEP, y: (y + 0.5) * STEP });

export function blockAt({ blocks = [] }: Picture, cell: Point): number {
  const { x, y } = middleOf(cell);
  return blocks.findLastIndex((plan) => {
    const box = inset(plan, -STEP / 2);
    return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  });
}

function addBlock(picture: Picture, from: Point, { brush, mirrors }: Choice): Stroke {
  const { blocks = [] } = picture;
  const [dx = 0, dy = 0] = HEADINGS[brush.sign] ?? [];
  return (to) => {
    const [first, end] = cornersOf(from, to);
    const isTap = to.x === from.x && to.y === from.y;
    const width = isTap ? TAPPED_SIDE : (end.x - first.x + 1) * STEP;
    const height = isTap ? TAPPED_SIDE : (end.y - first.y + 1) * STEP;
    const plan = fit({ x: first.x * STEP, y: first.y * STEP, width, height, dx, dy });
    const added = mirrors.reduce(
      (all, axis) => all.concat(all.map((each) => reflect(each, axis))),
      [plan],
    );
    if (blocks.length + added.length > LIMITS.blocks) return picture;
    return { ...picture, blocks: [...blocks, ...added], chosen: blocks.length };
  };
}

function stroke(picture: Picture, from: Point, choice: Choice): Stroke {
  const { tool } = choice;
  if (tool === "block") return addBlock(picture, from, choice);
  const { blocks = [] } = picture;
  const chosen = blockAt(picture, from);
  const plan = blocks[chosen];
  return (to) => {
    if (!plan) return picture;
    // A level keeps its last block.
    if (tool === "erase")
      return blocks.length > 1
        ? { ...picture, blocks: blocks.toSpliced(chosen, 1), chosen: 0 }
        : picture;
    if (to.x === from.x && to.y === from.y) return { ...picture, chosen };
    const [tip, middle] = [middleOf(to), centreOf(plan)];
    const change =
      tool === "aim"
        ? { dx: (tip.x - middle.x) / ARROW_MOVES, dy: (tip.y - middle.y) / ARROW_MOVES }
        : { x: plan.x + (to.x - from.x) * STEP, y: plan.y + (to.y - from.y) * STEP };
    return { ...picture, blocks: blocks.with(chosen, fit({ ...plan, ...change })), chosen };
  };
}

function drawArrow(pen: Pen, from: Point, dx: number, dy: number): void {
  const length = Math.hypot(dx, dy) * ARROW_MOVES;
  if (!length) return;
  const [cos, sin] = [(dx * ARROW_MOVES) / length, (dy * ARROW_MOVES) / length];
  const neck = Math.max(0, length - 12);
  const half = [
    [0, 1.5],
    [neck, 1.5],
    [neck, 6],
    [neck + 12, 0],
  ] as const;
  const corners = [...half, ...half.toReversed().map(([along, aside]) => [along, -aside] as const)];
  const path = corners.map(
    ([along, aside]) => `${along * cos - aside * sin} ${along * sin + aside * cos}`,
  );
  pen.icon({ ...from, width: 24, height: 24 }, "ball", `M${path.join("L")}z`);
}

const pictureOf = (blocks: BlockPlan[]): Picture => ({
  columns: FIELD / STEP,
  rows: FIELD / STEP,
  layers: [],
  blocks,
});

export const escapeKit: Kit = {
  starter: "70,80,70,40,14,9|320,300,40,80,-12,-15|",
  cell: { width: STEP, height: STEP },
  tools: ["block", "move", "aim", "erase", "hand"],
  brushes: brushesOf(Object.keys(HEADINGS).join("")),
  blank: "",
  open: (text) => pictureOf(plansOf(text)),
  close: ({ blocks = [] }) => escapeText(blocks),
  stroke,
  flip: ({ blocks = [] }, axis) => pictureOf(blocks.map((plan) => reflect(plan, axis))),

  swatch(sign) {
    const [dx = 0, dy = 0] = HEADINGS[sign] ?? [];
    return {
      columns: 7,
      rows: 7,
      layers: [],
      blocks: [{ x: 35 - dx * 2, y: 35 - dy * 2, width: 0, height: 0, dx: dx * 0.8, dy: dy * 0.8 }],
    };
  },

  draw(pen, { blocks = [], columns }, area: Box) {
    if (columns * STEP === FIELD) {
      const state = beginWith(
        blocks.map(({ x, y, width, height }) => block(x, y, width, height, 0, 0)),
        false,
      );
      view.scenery(pen, state, area);
      view.actors(pen, state, { now: 0 });
    }
    for (const plan of blocks) drawArrow(pen, centreOf(plan), plan.dx, plan.dy);
  },
};
