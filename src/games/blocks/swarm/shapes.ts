/** Whether there is a block at a point. y runs down from -1 to 1, and x from -4/3 to 4/3. */
type Shape = (x: number, y: number) => boolean;

const { abs, floor, max, sqrt } = Math;
const distance = (x: number, y: number) => sqrt(x * x + y * y);
const isEven = (value: number) => floor(value) % 2 === 0;
/** How far a value is from the nearest whole number: a zigzag between 0 and 1/2. */
const zigzag = (value: number) => abs(value - floor(value + 0.5));
/** Goes once around from 0 to 1, like an angle, but needs no trigonometry. */
function turn(x: number, y: number): number {
  const part = (1 - x / (abs(x) + abs(y))) / 4;
  return y < 0 ? 1 - part : part;
}
/** Whether a point of the unit square lies in one of the holes of Sierpinski's carpet. */
const isHole = (x: number, y: number): boolean =>
  [1, 3, 9].some((scale) => max(zigzag(x * scale + 0.5), zigzag(y * scale + 0.5)) < 1 / 6);

/** The stages by their English names: how many columns each has, and its shape. */
export const SHAPES: Record<string, [columns: number, shape: Shape]> = {
  Diamond: [28, (x, y) => abs(x) * 0.8 + abs(y) < 1],
  Doughnut: [36, (x, y) => abs(distance(x, y) - 0.66) < 0.32],
  Valentine: [40, (x, y) => distance(x * 0.9, y * 1.1 - 0.25 + sqrt(abs(x)) * 0.7) < 0.9],
  Chessboard: [40, (x, y) => isEven(floor(x * 3) + floor(y * 3))],
  Waves: [48, (x, y) => isEven(y * 4 + zigzag(x * 1.5) * 2)],
  Smile: [
    52,
    (x, y) =>
      distance(x, y) < 1 &&
      distance(abs(x) - 0.36, (y + 0.3) * 0.6) > 0.13 &&
      (y < 0.15 || distance(x, y - 0.05) > 0.62),
  ],
  Bubbles: [56, (x, y) => distance(zigzag(x * 1.5 + 0.5), zigzag(y * 1.5)) < 0.42],
  Target: [60, (x, y) => distance(x, y) < 1.4 && isEven(distance(x, y) * 5)],
  Forest: [
    64,
    (x, y) => zigzag(x * 1.125) < (y > 0.8 ? 0.07 : ((y + 1) % 0.6) * 0.5 + (y + 1) * 0.13),
  ],
  Daisy: [
    68,
    (x, y) =>
      distance(x, y) < 0.6 + sqrt(zigzag(turn(x, y) * 8)) * 0.58 &&
      abs(distance(x, y) - 0.33) > 0.06,
  ],
  Skyline: [
    72,
    (x, y) =>
      y > zigzag(floor(x * 3) * 0.37) * 2 - 1 &&
      zigzag(x * 3) > 0.06 &&
      max(zigzag(x * 9 + 0.5), zigzag(y * 6.75 + 0.25)) > 0.2,
  ],
  Spiral: [76, (x, y) => isEven((distance(x, y) * 3 + turn(x, y)) * 2)],
  Eye: [
    80,
    (x, y) =>
      abs(y) < 1 - x * x * 0.56 &&
      abs(distance(x, y) - 0.55) > 0.12 &&
      distance(x - 0.15, y + 0.15) > 0.12,
  ],
  Sunburst: [
    84,
    (x, y) =>
      distance(x, y - 0.7) < 0.5 || (distance(x, y - 0.7) > 0.6 && isEven(turn(x, y - 0.7) * 30)),
  ],
  Lattice: [88, (x, y) => zigzag((x + y) * 1.5) < 0.2 || zigzag((x - y) * 1.5) < 0.2],
  Ripples: [92, (x, y) => isEven(distance(x - 0.6, y) * 4) === isEven(distance(x + 0.6, y) * 4)],
  Carpet: [108, (x, y) => abs(x) < 1 && !isHole(x / 2 + 0.5, y / 2 + 0.5)],
  Scales: [
    96,
    (x, y) => abs(distance(zigzag(x * 2 + floor(y * 4) / 2), ((y + 1) * 2) % 0.5) - 0.5) > 0.06,
  ],
  Vault: [96, (x, y) => zigzag(max(abs(x) - 1 / 3, abs(y)) * 4 + 0.5) > 0.1 && abs(x) > 0.03],
  Monolith: [100, (x, y) => distance(x, y) > 0.3 || distance(x - 0.12, y + 0.08) < 0.24],
};
