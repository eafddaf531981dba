import { DIRECTIONS, type Point } from "../../src/core/geometry.ts";

/** In the order of `DIRECTIONS`. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** The step that a key stands for, if it is an arrow. */
export const arrowOf = (key: string): Point | undefined => DIRECTIONS[ARROWS.indexOf(key)];
