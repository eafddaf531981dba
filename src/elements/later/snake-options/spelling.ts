import { readBoard, readModifiers, writeModifiers } from "../../../games/snake/arcade/choices.ts";
import type { OrderAddOn } from "../../../shell/later/extra.ts";

/** However `board` and `modifiers` are written, one choice has one set of best results. */
export const addOn: OrderAddOn =
  () =>
  ({ asked, day }) => {
    // A daily run is recognised by its set-up, letter for letter.
    if (day !== undefined) return;
    const board = readBoard(asked.board);
    const modifiers = writeModifiers(readModifiers(asked.modifiers));
    asked.board = board === readBoard() ? undefined : board;
    asked.modifiers = modifiers === writeModifiers(readModifiers()) ? undefined : modifiers;
  };
