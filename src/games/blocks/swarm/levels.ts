import { lazyList } from "../../lazy-list.ts";
import { SHAPES } from "./shapes.ts";

/** Each shape, sampled at the centres of square cells. */
export const levels = lazyList(Object.values(SHAPES), ([columns, shape]) => {
  const rows = (columns * 3) / 4;
  let text = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      text += shape((column * 2 + 1 - columns) / rows, (row * 2 + 1 - rows) / rows) ? "1" : "0";
    }
    text += "|";
  }
  return text;
});
