import { around, type Box, centreOf, inset } from "../../../core/geometry.ts";
import { eachCellIn } from "../../../core/grid.ts";
import { SECOND } from "../../../core/time.ts";
import type { Color, Pen, View } from "../../../core/view.ts";
import { fly } from "../../bricks/flight.ts";
import { brickBox } from "../../bricks/state.ts";
import { paddleShown, serveNotice, shareOfTick } from "../../bricks/view.ts";
import { motion, squash, trail } from "../../effects/motion.ts";
import { heldAt } from "./balls.ts";
import { DROP_SPEED, EFFECTS } from "./bonuses.ts";
import { colourOf } from "./colours.ts";
import { CEILING, court, courtFor, FLOOR, frozenCourt, hasVanished, solidsOf } from "./court.ts";
import { LIGHTNING } from "./icons.ts";
import { drawBonus, drawBrick } from "./pieces.ts";
import type { CampaignBall, CampaignState } from "./state.ts";

const LIGHT_RADIUS = 84;

/** A field that turns black at once is a flash, so under reduced motion only the bricks go. */
const isBlack = ({ effects }: CampaignState) => effects.d && !motion.isCalm;

function eachSeenBrick(
  { bricks }: CampaignState,
  area: Box,
  visit: (box: Box, brick: string) => void,
) {
  eachCellIn(bricks, bricks.first, area, (cell) => {
    const brick = bricks.cells[cell];
    if (brick && brick !== "v") visit(brickBox(bricks, cell), brick);
  });
}

/** Each active effect, over a bar of the time that it has left. */
function drawEffects(pen: Pen, { effects, clock }: CampaignState): void {
  for (const [place, [bonus, end]] of Object.entries(effects).entries()) {
    const x = 10 + place * 30;
    const left = Math.min(1, (end - clock) / SECOND / (EFFECTS[bonus]?.seconds ?? 1));
    drawBonus(pen, { x, y: 2, width: 24, height: 24 }, bonus);
    if (left > 0) pen.fill({ x, y: 27, width: 24 * left, height: 3 }, "#fff");
  }
}

/** In darkness, the bricks near a ball. */
function drawLight(pen: Pen, state: CampaignState, ball: Box): void {
  const light = centreOf(ball);
  eachSeenBrick(state, around(light, LIGHT_RADIUS), (box, brick) => {
    const { x, y } = centreOf(box);
    pen.alpha = Math.min(1, 2 - (2 * Math.hypot(x - light.x, y - light.y)) / LIGHT_RADIUS);
    if (pen.alpha > 0) pen.fill(inset(box, 1), colourOf(brick), 4);
  });
  pen.alpha = 1;
}

function drawPaddle(pen: Pen, state: CampaignState, box: Box, sinceBounce: number): void {
  const { effects } = state;
  const paddle = state.returns ? squash(box, sinceBounce, 0.15) : box;
  pen.alpha = hasVanished(state) ? 0.15 : 1;
  if (effects.p)
    pen.fill({ x: centreOf(box).x - 4, y: box.y - 8, width: 8, height: 12 }, "goal", 2);
  pen.tile(paddle, effects.f ? "#9df" : "player", 7);
  if (effects.s) pen.fill({ ...inset(paddle, 4), y: paddle.y - 2, height: 5 }, "goal", 3);
  pen.alpha = 1;
}

function drawBall(pen: Pen, state: CampaignState, ball: CampaignBall): void {
  const { effects } = state;
  const plain = isBlack(state) ? "#fff" : "ball";
  const colour: Color = effects.m ? "brick-4" : effects["*"] ? "hazard" : plain;
  const isHeld = ball.grip !== undefined;
  // A trail lies behind a flying ball, and ahead of a held one, where it shows the aim.
  const length = isHeld ? -12 : effects.m ? 4 : 2;
  if (isHeld || state.balls.length < 4)
    trail(pen, inset(ball, isHeld ? 3 : 1), { x: ball.dx * length, y: ball.dy * length }, colour);
  pen.alpha = effects.W ? 0.5 : 1;
  pen.fill(ball, colour, ball.width);
  pen.alpha = 1;
}

export const view: View<CampaignState> = {
  size: () => court,
  isMoving: (state) => state.due !== null,
  notice: serveNotice,
  readouts: ({ combo, lives }, { stage }) => [
    ["combo", combo],
    ["level", stage],
    ["balls", lives],
  ],

  scenery(pen, state, area) {
    const { effects } = state;
    if (isBlack(state)) pen.fill(inset(area, -2), "#001");
    if (!effects.d) eachSeenBrick(state, area, (box, brick) => drawBrick(pen, box, brick));
    if (effects.w) pen.fill(FLOOR, "player");
    for (const wall of court.walls) pen.fill(wall, "wall");
    if (area.y < CEILING.height) drawEffects(pen, state);
  },

  actors(pen, state, { now, pointer }) {
    const { effects, bolt, status } = state;
    const ahead = shareOfTick(state, now);
    const paddle = paddleShown(effects.f ? frozenCourt : court, state, ahead, pointer);
    const waiting = state.lives ? [{ ...court.serve(paddle), grip: 0 }] : [];
    const balls = (state.balls.length ? state.balls : waiting).map((ball) => {
      const shown = { ...ball };
      if (ball.grip !== undefined) shown.x = heldAt(ball, paddle);
      else if (!effects.m) fly(courtFor(state, ball), solidsOf(state), shown, ahead);
      return shown;
    });

    if (effects.d) for (const ball of balls.slice(0, 3)) drawLight(pen, state, ball);
    if (bolt !== null)
      pen.icon(around(centreOf(brickBox(state.bricks, bolt)), 30), "goal", LIGHTNING);
    for (const drop of state.drops)
      drawBonus(pen, { ...drop, y: drop.y + DROP_SPEED * ahead }, drop.bonus);
    for (const shot of state.shots) pen.fill({ ...shot, y: shot.y + shot.dy * ahead }, "goal", 2);
    drawPaddle(pen, state, paddle, state.clock + ahead * state.tickLength - state.bouncedAt);
    if (status !== "won") for (const ball of balls) drawBall(pen, state, ball);
  },
};
