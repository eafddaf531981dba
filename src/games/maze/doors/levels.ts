import { mazeOfSize } from "../series.ts";
import { addDoors } from "./add-doors.ts";

/** Each generated level's size, and the gap between its doors. */
const RECIPES = [
  [3, 8],
  [3, 6],
  [3, 4],
  [4, 8],
  [4, 6],
  [4, 4],
  [5, 8],
  [5, 6],
  [5, 4],
  [6, 6],
  [6, 4],
] as const;

export const levels = [
  "33333333|30114113|33333313|33333313|30151113|33333333|",
  ...RECIPES.map(([size, gap], index) => addDoors(mazeOfSize(size, 0.7, 200 + index), gap)),
];
