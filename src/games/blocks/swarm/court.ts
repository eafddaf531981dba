import { parseGrid } from "../../../core/grid.ts";
import { levelOf } from "../../../core/rules.ts";
import { ARCADE_COURT } from "../../bricks/arcade.ts";
import { serveFrom } from "../../bricks/heading.ts";
import { type Court, wallsAround } from "../../bricks/state.ts";
import { levels } from "./levels.ts";

export const BALL_SIZE = 7;
const WIDTH = 480;
const HEIGHT = 600;
/** The room that a map has. Balls can get around and above it. */
const MAP = { x: 16, y: 28, width: 448, height: 336 };

export const court: Court = {
  ...ARCADE_COURT,
  width: WIDTH,
  height: HEIGHT,
  walls: wallsAround(0, WIDTH, 0),
  lostBelow: HEIGHT,
  paddle: { x: WIDTH / 2 - 60, y: 560, width: 120, height: 14 },
  lives: "1",
  levels,

  bricks(setup) {
    const map = parseGrid(levelOf(setup, levels));
    const width = MAP.width / map.columns;
    const height = Math.min(width, 24, MAP.height / map.rows);
    return { ...map, first: { ...MAP, width, height }, gap: 0 };
  },

  serve: (paddle) => serveFrom(paddle, BALL_SIZE, 4.5, WIDTH),
};
