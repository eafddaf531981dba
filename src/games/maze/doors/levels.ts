import { lazyList } from "../../lazy-list.ts";
import { mazeOfSize } from "../series.ts";
import { addDoors } from "./add-doors.ts";

/** A level's text, or the size of a maze to generate and the gap between its doors. */
const RECIPES = [
  "33333333|30114113|33333313|33333313|30151113|33333333|",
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

export const levels = lazyList(RECIPES, (recipe, index) => {
  if (typeof recipe === "string") return recipe;
  const [size, gap] = recipe;
  return addDoors(mazeOfSize(size, 0.7, 199 + index), gap);
});
