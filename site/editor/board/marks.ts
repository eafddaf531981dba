import {
  around,
  type Box,
  centreOf,
  inset,
  overlap,
  type Point,
} from "../../../src/core/geometry.ts";
import type { Color, Pen } from "../../../src/core/view.ts";
import type { Verdict } from "../../../src/levels/verdicts/verdict.ts";
import type { Kit } from "../kits/kit.ts";
import { pointOf } from "../picture.ts";
import type { Scene } from "./easel.ts";

const CROSS = "M7 9l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z";
const SMALLEST_CROSS_PIXELS = 9;
const MOST_ENLARGED_CROSSES = 100;

export const boxAt = ({ cell }: Kit, { x, y }: Point): Box => ({
  x: x * cell.width,
  y: y * cell.height,
  ...cell,
});

/** A frame that shows on any colour. */
export function drawFrame(pen: Pen, box: Box, color: Color, pixel: number): void {
  for (const [shade, out, thickness] of [
    ["field", 3, 4],
    [color, 2, 2],
  ] as const) {
    const outer = inset(box, -out * pixel);
    const side = thickness * pixel;
    pen.fill({ ...outer, height: side }, shade);
    pen.fill({ ...outer, width: side }, shade);
    pen.fill({ ...outer, y: outer.y + outer.height - side, height: side }, shade);
    pen.fill({ ...outer, x: outer.x + outer.width - side, width: side }, shade);
  }
}

function drawCross(pen: Pen, at: Point, radius: number): void {
  pen.fill(around(at, radius * 1.15), "field", radius * 2);
  pen.fill(around(at, radius), "hazard", radius);
  pen.icon(around(at, radius * 1.1), "field", CROSS);
}

/** Shapes tell as much as colours do: a route is a line, a broken one is dots, and trouble is a cross. */
export function drawVerdict(
  pen: Pen,
  { kit, picture, visible }: Scene,
  { fault, advice, route = [], safeSpots = [] }: Verdict,
  { isBitmap, pixel }: { isBitmap: boolean; pixel: number },
): void {
  const boxOf = (cell: number) => boxAt(kit, pointOf(picture, cell));
  const isSeen = (box: Box) => Math.min(...Object.values(overlap(box, visible))) >= 0;
  const side = kit.cell.height;

  for (const [step, cell] of isBitmap ? [] : route.slice(1, -1).entries()) {
    if (!isSeen(boxOf(cell))) continue;
    const dot = around(centreOf(boxOf(cell)), side * 0.09);
    for (const other of fault ? [cell] : [route[step], route[step + 2]]) {
      // Half of the way to each neighbour on the route.
      const [from, to] = [boxOf(cell), boxOf(other ?? cell)];
      const [dx, dy] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
      const piece = {
        x: dot.x + Math.min(0, dx),
        y: dot.y + Math.min(0, dy),
        width: dot.width + Math.abs(dx),
        height: dot.height + Math.abs(dy),
      };
      pen.fill(piece, "player", side);
    }
  }

  // Each safe place is marked where the square's middle would be.
  pen.alpha = 0.3;
  for (const spot of safeSpots) pen.fill({ ...inset(spot, 19.5), height: 1 }, "goal");
  pen.alpha = 1;
  const widest = safeSpots.reduce<Box | undefined>(
    (best, spot) => (best && best.width >= spot.width ? best : spot),
    undefined,
  );
  if (widest) drawFrame(pen, around(centreOf(widest), widest.height / 2), "goal", pixel);

  const cells = (fault ?? advice)?.cells ?? [];
  const areFew = cells.length <= MOST_ENLARGED_CROSSES;
  for (const cell of areFew || !isBitmap ? cells : []) {
    const box = picture.blocks?.[cell] ?? boxOf(cell);
    const radius = Math.max(side * 0.3, areFew ? SMALLEST_CROSS_PIXELS * pixel : 0);
    if (isSeen(box)) drawCross(pen, centreOf(box), radius);
  }
}
