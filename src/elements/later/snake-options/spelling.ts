import { readBoard, readModifiers, writeModifiers } from "../../../games/snake/arcade/choices.ts";
import type { AddOn } from "../../../shell/cabinet-types.ts";

/** However `board` and `modifiers` are written, one choice has one set of best results. */
export const addOn: AddOn = (cabinet) =>
  cabinet.on("load", ({ asked }) => {
    const board = readBoard(asked.board);
    const modifiers = writeModifiers(readModifiers(asked.modifiers));
    asked.board = board === readBoard() ? undefined : board;
    asked.modifiers = modifiers === writeModifiers(readModifiers()) ? undefined : modifiers;
  });
