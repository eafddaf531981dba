import { clamp, type Direction } from "../../../core/geometry.ts";
import type { Report, Rules } from "../../../core/rules.ts";
import { type Setup, SPEEDS } from "../../../core/setup.ts";
import { fromMilliseconds } from "../../../core/time.ts";
import { tinted } from "../../effects/tint.ts";
import { boardOf } from "./board.ts";
import { BOARDS, type Modifier, readBoard, readModifiers } from "./choices.ts";
import {
  boxOf,
  cellsOf,
  crash,
  eatApple,
  type Garden,
  growApples,
  HEAD_START,
  pickClearing,
  rollApples,
  stepLengthAt,
} from "./garden.ts";
import { type Level, OPEN_FIELD, parseLevel, stretch } from "./level.ts";
import { levels } from "./levels.ts";
import { FIRST_LENGTH, hatch, isFatal, nextHead, queueTurn, slither } from "./snake.ts";

/** A snake that is about to crash holds back for this long, so a turn that is a little late still saves it. */
export const GRACE = fromMilliseconds(100);

export const POISON_COST = 3;
const TOADSTOOLS = 4;
const FEAST = 5;
const PORTAL_PAIRS = 2;
const STEPS_PER_ROLL = 3;
/** With `rising`, this many apples would double the speed, which is as far as it goes. */
const APPLES_TO_DOUBLE = 30;

export interface ArcadeState extends Garden {
  modifiers: Modifier[];
  /** The apples that clear a level. With no walls it is null, and only a full board wins. */
  goal: number | null;
  firstStepLength: number;
  steps: number;
  isHoldingBack: boolean;
}

const has = (state: ArcadeState, modifier: Modifier) => state.modifiers.includes(modifier);

function levelFor({ level, stage, board }: Setup, hasWalls: boolean): Level {
  const size = readBoard(board);
  if (level) return parseLevel(level);
  return parseLevel(stretch((hasWalls && levels[stage - 1]) || OPEN_FIELD, BOARDS.indexOf(size)));
}

function openPortals(state: ArcadeState, level: Level): void {
  const { portals } = level;
  while (portals.length < PORTAL_PAIRS) {
    const cell = pickClearing(state);
    const twin = cell === undefined ? cell : pickClearing(state, cell);
    if (cell === undefined || twin === undefined) break;
    portals.push([cell, twin]);
  }
  state.board = boardOf(level, state.board.wraps);
}

function restock(state: ArcadeState): void {
  state.toadstools = [];
  growApples(state, has(state, "feast") ? FEAST : 1);
  for (let left = has(state, "poison") ? TOADSTOOLS : 0; left > 0; left--) {
    const cell = pickClearing(state);
    if (cell !== undefined) state.toadstools.push({ cell, born: state.time });
  }
}

function lose(state: ArcadeState, report: Report): void {
  state.status = "lost";
  crash(state, state.snakes[0], report);
}

/** The head has reached the middle of its cell, and eats what is there. */
function arrive(state: ArcadeState, report: Report) {
  const [snake] = state.snakes;
  const { cell } = snake.body[0];
  if (eatApple(state, snake, report)) {
    state.score++;
    restock(state);
    if (state.score === state.goal || !state.apples.length) state.status = "won";
  } else if (cellsOf(state.toadstools).includes(cell)) {
    if (state.score < POISON_COST) return lose(state, report);
    state.score -= POISON_COST;
    snake.body.length -= POISON_COST;
    restock(state);
    report("break", tinted(boxOf(state.board, cell), "brick-5"));
  }
  if (has(state, "rising")) {
    const pace = Math.min(2, 1 + state.score / APPLES_TO_DOUBLE);
    state.stepLength = Math.round(state.firstStepLength / pace);
  }
}

/** The head sets out for the next cell. */
function depart(state: ArcadeState, report: Report) {
  const [snake] = state.snakes;
  const head = nextHead(state.board, snake, cellsOf(state.apples));
  if (isFatal(snake, head)) {
    if (state.isHoldingBack) return lose(state, report);
    state.isHoldingBack = true;
    state.due = state.time + GRACE;
    return;
  }
  slither(snake, head);
  if (has(state, "moving") && ++state.steps % STEPS_PER_ROLL === 0) rollApples(state);
  state.isHoldingBack = false;
  state.steppedAt = state.time;
  state.due = state.time + state.stepLength;
}

export const rules: Rules<ArcadeState> = {
  speeds: SPEEDS,
  levels,

  begin(setup) {
    const modifiers = readModifiers(setup.modifiers);
    const hasWalls = Boolean(setup.level) || modifiers.includes("walls");
    const level = levelFor(setup, hasWalls);
    const board = boardOf(level, modifiers.includes("wrap"));
    const stepLength = stepLengthAt(setup.speed);
    // A cramped level asks for less, so that the snake always has room to turn.
    const room = Math.floor(board.pasture.length / 3) - FIRST_LENGTH;
    const state: ArcadeState = {
      status: "ready",
      score: 0,
      time: 0,
      due: HEAD_START,
      clock: 0,
      seed: setup.seed,
      board,
      snakes: [hatch(board, level.head, level.heading)],
      apples: [],
      toadstools: [],
      stepLength,
      steppedAt: null,
      modifiers,
      goal: hasWalls ? clamp(room, 1, 9 + Math.min(setup.stage, levels.length)) : null,
      firstStepLength: stepLength,
      steps: 0,
      isHoldingBack: false,
    };
    if (has(state, "portals")) openPortals(state, level);
    restock(state);
    return state;
  },

  input(state, { kind, x, y: player }, report) {
    if (kind !== "turn" || player) return false;
    const [snake] = state.snakes;
    const way = x as Direction;
    const isWaiting = state.steppedAt === null;
    if (!isWaiting && !state.isHoldingBack) return queueTurn(snake, way);
    // A snake that stands still goes at once, in any direction that is safe.
    if (isFatal(snake, nextHead(state.board, { ...snake, turns: [way] }, []))) return false;
    snake.turns = [way];
    depart(state, report);
    return true;
  },

  tick(state, report) {
    state.clock = state.time;
    if (!state.isHoldingBack) arrive(state, report);
    if (state.status === "playing") depart(state, report);
  },

  carry: ({ status, goal }, { stage }) => ({ stage: stage + Number(status === "won" && !!goal) }),
};
