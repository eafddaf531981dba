import { around, type Box, centreOf, clamp, overlap } from "../../../core/geometry.ts";
import { roll } from "../../../core/random.ts";
import type { Report } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { anyLean, head } from "../../bricks/heading.ts";
import { paddleUnder } from "../../bricks/paddle.ts";
import { isHarmful } from "./characters.ts";
import { court, FIELD } from "./court.ts";
import type { CampaignState } from "./state.ts";

/** What a bonus does. The rules that a lasting effect bends look it up in `state.effects`. */
interface Effect {
  seconds?: number;
  /** The opposite effect, which this one ends. */
  ends?: string;
  apply?(state: CampaignState): void;
}

export const MAX_BALLS = 12;
export const DROP_SPEED = 2.25;
const MAGNET_SPEED = 3;

const points = (count: number): Effect => ({ apply: (state) => (state.score += count) });

export function resizePaddle(state: CampaignState, width: number): void {
  const { x } = centreOf(state.paddle);
  state.paddle.width = clamp(width, 44, 164);
  state.paddle.x = paddleUnder(court, state, x);
}

function addBall(state: CampaignState): void {
  if (state.balls.length < MAX_BALLS)
    state.balls.push(head(court.serve(state.paddle), anyLean(state) / 2));
}

function joker(state: CampaignState): void {
  for (const { bonus } of state.drops.splice(0)) if (!isHarmful(bonus)) collect(state, bonus);
}

function surprise(state: CampaignState): void {
  const bonuses = Object.keys(EFFECTS);
  collect(state, bonuses[roll(state, bonuses.length)] ?? "");
}

function prolong({ effects }: CampaignState): void {
  for (const [bonus, end] of Object.entries(effects)) effects[bonus] = end + 7 * SECOND;
}

export const EFFECTS: Record<string, Effect> = {
  0: points(200),
  1: points(500),
  2: points(1000),
  3: points(2000),
  4: points(5000),
  5: points(10_000),
  g: { seconds: 20 },
  l: { apply: (state) => state.lives++ },
  "+": { apply: (state) => resizePaddle(state, state.paddle.width + 20) },
  "-": { apply: (state) => resizePaddle(state, state.paddle.width - 20) },
  "<": { seconds: 12, ends: ">" },
  ">": { seconds: 12, ends: "<" },
  s: { seconds: 20 },
  f: { seconds: 1 },
  p: { seconds: 7 },
  "~": { seconds: 15 },
  b: { apply: addBall },
  w: { seconds: 12 },
  m: { seconds: 6, ends: "W" },
  W: { seconds: 10, ends: "*" },
  "*": { seconds: 10, ends: "W" },
  c: { seconds: 10 },
  "}": { seconds: 20, ends: "{" },
  "{": { seconds: 20, ends: "}" },
  "&": { apply: prolong },
  "!": { apply: (state) => (state.effects = {}) },
  j: { apply: joker },
  d: { seconds: 12 },
  "?": { apply: surprise },
};

export function collect(state: CampaignState, bonus: string): void {
  const { seconds, ends = "", apply } = EFFECTS[bonus] ?? {};
  const { effects, clock } = state;
  delete effects[ends];
  if (seconds) effects[bonus] = Math.max(effects[bonus] ?? 0, clock + seconds * SECOND);
  apply?.(state);
}

/** Lets go of the bonus of a brick that has just broken. */
export function dropFrom(state: CampaignState, cell: number, box: Box): void {
  const bonus = state.bonuses[cell] || (state.effects.g ? "2" : "");
  state.bonuses[cell] = "";
  if (bonus) state.drops.push({ ...around(centreOf(box), 15), bonus });
}

export function moveDrops(state: CampaignState, report: Report): void {
  const { paddle, effects } = state;
  const caught: string[] = [];
  state.drops = state.drops.filter((drop) => {
    const harms = isHarmful(drop.bonus);
    drop.y += DROP_SPEED;
    if (effects[harms ? "{" : "}"])
      drop.x += clamp(centreOf(paddle).x - centreOf(drop).x, -MAGNET_SPEED, MAGNET_SPEED);
    const { x, y } = overlap(drop, paddle);
    if (x <= 0 || y <= 0) return drop.y < FIELD.height;
    caught.push(drop.bonus);
    report(harms ? "hit" : "gain", drop);
    return false;
  });
  for (const bonus of caught) collect(state, bonus);
}
