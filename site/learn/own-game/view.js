import { FIELD } from "./rules.js";

// SVG path data on a 24 × 24 grid.
const STAR = "M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8z";

export const view = {
  size: () => FIELD,
  isMoving: () => true,
  readouts: (state) => [["lives", state.lives]],

  scenery(pen) {
    pen.fill({ x: 0, y: 230, width: FIELD.width, height: 10 }, "wall");
  },

  actors(pen, { star, basket }) {
    pen.icon(star, "goal", STAR);
    pen.tile(basket, "player", 6);
  },
};
