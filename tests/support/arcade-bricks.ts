import { brickBox } from "../../src/games/bricks/state.ts";

/** A campaign level from its rows of bricks and of bonuses, both starting at row `top`. */
export const campaignLevel = (bricks, bonuses = [], top = 0) =>
  [bricks, bonuses]
    .flatMap((rows) => Array.from({ length: 18 }, (_, row) => rows[row - top] ?? ""))
    .map((row) => `${row.padEnd(14, ".")}|`)
    .join("");

export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const degreesFromHorizontal = ({ dx, dy }) =>
  (Math.atan2(Math.abs(dy), Math.abs(dx)) * 180) / Math.PI;

/** What is wrong with any ball, in words. It looks at every brick, which the engine never does. */
export function ballFaults({ balls, bricks }, { walls }) {
  const solids = [...walls];
  for (const [cell, brick] of bricks.cells.entries())
    if (brick) solids.push(brickBox(bricks, cell));
  return balls.flatMap((ball) => {
    const faults = [];
    if (!(degreesFromHorizontal(ball) >= 15)) faults.push("too flat");
    if ((ball.isLoose ? walls : solids).some((solid) => overlaps(ball, solid)))
      faults.push("in a solid");
    return faults.map((fault) => `${fault}: ${JSON.stringify(ball)}`);
  });
}
