import { levelOf } from "../../../core/rules.ts";
import type { Setup } from "../../../core/setup.ts";
import { SECOND } from "../../../core/time.ts";
import { ARCADE_COURT } from "../../bricks/arcade.ts";
import { serveFrom } from "../../bricks/heading.ts";
import { type Court, wallsAround } from "../../bricks/state.ts";
import { COLUMNS, EMPTY, ROWS } from "./characters.ts";
import { levels } from "./levels.ts";
import type { CampaignBall, CampaignState } from "./state.ts";

const CELL = { x: 8, y: 32, width: 32, height: 20 };
const WIDTH = CELL.x * 2 + CELL.width * COLUMNS;
const HEIGHT = 580;

export const FIELD = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
/** The top wall, which shows the active effects. */
export const CEILING = { ...FIELD, height: CELL.y };
export const FLOOR = { ...FIELD, y: HEIGHT - 8 };

/** A level's first grid, of bricks, or its second, of bonuses. */
export function gridOf(setup: Setup, which: 0 | 1): string[] {
  const characters = levelOf(setup, levels).replaceAll("|", "");
  const size = COLUMNS * ROWS;
  return Array.from({ length: size }, (_, index) =>
    characters.charAt(which * size + index).replace(EMPTY, ""),
  );
}

export const court: Court<string> = {
  ...ARCADE_COURT,
  width: WIDTH,
  height: HEIGHT,
  walls: wallsAround(CELL.x, WIDTH - CELL.x, CELL.y),
  lostBelow: HEIGHT,
  paddle: { x: WIDTH / 2 - 42, y: 536, width: 84, height: 14 },
  lives: "3",
  levels,
  bricks: (setup) => ({
    columns: COLUMNS,
    rows: ROWS,
    cells: gridOf(setup, 0),
    first: CELL,
    gap: 0,
  }),
  serve: (paddle) => serveFrom(paddle, 12, 5, WIDTH),
};

/** The pointer still sets a frozen paddle's target, where it goes when it thaws. */
export const frozenCourt: Court<string> = { ...court, paddleJumps: false, paddleSpeed: 0 };

const flooredCourt: Court<string> = { ...court, walls: [...court.walls, FLOOR] };

/** A floor comes too late for a ball that is already past it. */
export const courtFor = ({ effects }: CampaignState, ball: CampaignBall): Court<string> =>
  effects.w && ball.y + ball.height <= FLOOR.y ? flooredCourt : court;

export const hasVanished = ({ effects, clock, movedAt }: CampaignState): boolean =>
  Boolean(effects["~"]) && clock - movedAt > SECOND / 2;

/** The state as a ball finds it: without a paddle that has vanished. */
export const solidsOf = (state: CampaignState): CampaignState =>
  hasVanished(state) ? { ...state, paddle: { ...state.paddle, y: HEIGHT * 2 } } : state;
