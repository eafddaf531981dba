import type { Report, Rules } from "../../../core/rules.ts";
import { paddleUnder } from "../../bricks/paddle.ts";
import { paddleRules } from "../../bricks/paddle-rules.ts";
import { letGo, moveBall } from "./balls.ts";
import { moveDrops, resizePaddle } from "./bonuses.ts";
import { fire, moveShots } from "./cannon.ts";
import { isBreakable } from "./characters.ts";
import { CEILING, court, FIELD, frozenCourt, gridOf } from "./court.ts";
import { COMBO_GAP, healMoss, setBrick, spreadBlasts } from "./damage.ts";
import { help } from "./help.ts";
import type { CampaignState } from "./state.ts";

const POINTS_PER_SPARE_BALL = 1000;

/** What need not happen on every tick happens on every so many. */
function keepTime(state: CampaignState, report: Report): void {
  const { effects, clock, paddle } = state;
  const isEvery = (ticks: number) => clock % (ticks * state.tickLength) === 0;
  if (paddle.x !== state.movedTo) {
    state.movedTo = paddle.x;
    state.movedAt = clock;
  }
  if (clock - state.brokeAt > COMBO_GAP) state.combo = 0;
  if (isEvery(5)) {
    for (const [bonus, end] of Object.entries(effects)) if (end <= clock) delete effects[bonus];
    spreadBlasts(state, report);
  }
  if (isEvery(20)) {
    state.bolt = null;
    healMoss(state, report);
    help(state, report);
    if (effects.p) fire(state);
    if (Object.keys(effects).length) report("change", CEILING);
  }
}

/** Bonuses last no longer than the rally in which they were won. */
function endRally(state: CampaignState, report: Report): void {
  Object.assign(state, { drops: [], shots: [], effects: {}, bolt: null, combo: 0, returns: 0 });
  if (state.standing) {
    report("crash", state.paddle);
    resizePaddle(state, court.paddle.width);
  } else {
    state.status = "won";
    state.score += (state.lives - 1) * POINTS_PER_SPARE_BALL;
  }
}

function rally(state: CampaignState, report: Report): void {
  keepTime(state, report);
  moveShots(state, report);
  moveDrops(state, report);
  state.balls = state.balls.filter((ball) => !state.standing || moveBall(state, ball, report));
  if (!state.standing || !state.balls.length) endRally(state, report);
}

const free = paddleRules(court, rally);
const frozen = paddleRules(frozenCourt, rally);
const engineFor = ({ effects }: CampaignState) => (effects.f ? frozen : free);

export const rules: Rules<CampaignState> = {
  ...free,

  begin(setup) {
    const base = free.begin(setup);
    const state: CampaignState = {
      ...base,
      standing: base.bricks.cells.filter(isBreakable).length,
      seed: setup.seed,
      bonuses: gridOf(setup, 1),
      drops: [],
      shots: [],
      effects: {},
      healing: {},
      blasts: [],
      combo: 0,
      brokeAt: 0,
      bouncedAt: 0,
      movedAt: 0,
      movedTo: base.paddle.x,
      bolt: null,
      pace: 5.5 + Math.min(setup.stage, 40) * 0.045,
      returns: 0,
    };
    for (const [cell, brick] of base.bricks.cells.entries()) setBrick(state, cell, brick);
    return state;
  },

  input(state, move, report) {
    const held = move.kind === "act" ? state.balls.filter(({ grip }) => grip !== undefined) : [];
    for (const ball of held) letGo(ball, state.paddle);
    return held.length > 0 || engineFor(state).input(state, move, report);
  },

  tick(state, report) {
    const before = Object.keys(state.effects);
    engineFor(state).tick(state, report);
    const { effects, paddle, target } = state;
    if (target !== null && !effects.f) {
      paddle.x = paddleUnder(court, state, target + paddle.width / 2);
      state.target = null;
    }
    // Darkness and the floor are part of the scenery, and so is the list of effects.
    if (`${before}` !== `${Object.keys(effects)}`) report("change", FIELD);
  },
};
