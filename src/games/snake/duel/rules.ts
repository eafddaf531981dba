import type { Direction } from "../../../core/geometry.ts";
import { roll } from "../../../core/random.ts";
import type { Report, Rules } from "../../../core/rules.ts";
import { SPEEDS } from "../../../core/setup.ts";
import { SECOND } from "../../../core/time.ts";
import { type Board, boardOf } from "../arcade/board.ts";
import { BOARDS, readBoard } from "../arcade/choices.ts";
import {
  cellsOf,
  crash,
  eatApple,
  type Garden,
  growApples,
  HEAD_START,
  stepLengthAt,
} from "../arcade/garden.ts";
import { OPEN_FIELD, parseLevel, stretch } from "../arcade/level.ts";
import { chooseWay } from "../arcade/pilot.ts";
import {
  covers,
  FIRST_LENGTH,
  hatch,
  isFatal,
  nextHead,
  queueTurn,
  type Snake,
  slither,
} from "../arcade/snake.ts";

export const ROUNDS_TO_WIN = 3;
export const APPLES_TO_WIN = 7;
const ROUND_POINTS = 10;
const APPLES = 2;

/** The end of a round stays on show for this long, and the next waits as long again. */
const BREATHER = SECOND * 1.2;

/** The bot daydreams through this many steps in every `ATTENTION_SPAN`, so that it can be outrun. */
const DAYDREAM = 5;
const ATTENTION_SPAN = 10;

export interface DuelState extends Garden {
  snakes: [Snake, Snake];
  wins: [number, number];
  /** The bot plays the second snake until its player presses a key. */
  hasBot: boolean;
  isRoundOver: boolean;
  steps: number;
}

export const applesOf = ({ body }: Snake): number => body.length - FIRST_LENGTH;

/** Half a turn of the board takes each snake's start to the other's. */
function hatchPair(board: Board): [Snake, Snake] {
  const head = (board.rows - 3) * board.columns + 3;
  return [hatch(board, head, 1), hatch(board, board.cells.length - 1 - head, 3)];
}

/** The first apples lie opposite each other too, so that neither side is favoured. */
function layTable(state: DuelState): void {
  const { board, time } = state;
  const rowsAboveMiddle = (board.rows - 1) / 2 - 3;
  const cell = 3 * board.columns + roll(state, rowsAboveMiddle * board.columns);
  state.apples = [cell, board.cells.length - 1 - cell].map((cell) => ({
    cell,
    born: time,
    way: 0,
    rolledAt: null,
  }));
}

function beginRound(state: DuelState): void {
  state.snakes = hatchPair(state.board);
  state.isRoundOver = false;
  state.steppedAt = null;
  state.due = state.time + BREATHER;
  layTable(state);
}

/** The round goes to the snake that is left, or else to the longer. Equals draw. */
function endRound(state: DuelState): void {
  const [first, second] = state.snakes;
  const lead =
    Number(second.hasCrashed) - Number(first.hasCrashed) || first.body.length - second.body.length;
  if (lead) state.wins[lead > 0 ? 0 : 1]++;
  if (lead > 0) state.score += ROUND_POINTS;
  if (state.wins.includes(ROUNDS_TO_WIN)) state.status = lead > 0 ? "won" : "lost";
  state.isRoundOver = true;
  state.due = state.time + BREATHER;
}

function steerBot(state: DuelState): void {
  const isHungry = state.steps++ % ATTENTION_SPAN >= DAYDREAM;
  queueTurn(state.snakes[1], chooseWay(state, state.snakes[1], isHungry));
}

/** Both snakes step at the same moment, so neither gets to a cell first. */
function depart(state: DuelState, report: Report) {
  const moves = state.snakes.map((snake) => ({
    snake,
    head: nextHead(state.board, snake, cellsOf(state.apples)),
  }));
  const doomed = moves.filter(({ snake, head }) =>
    moves.some((other) =>
      other.snake === snake
        ? isFatal(snake, head)
        : other.head.cell === head.cell || covers(other.snake, other.head, head.cell),
    ),
  );
  for (const { snake } of doomed) crash(state, snake, report);
  if (doomed.length) return endRound(state);
  for (const { snake, head } of moves) slither(snake, head);
  state.steppedAt = state.time;
  state.due = state.time + state.stepLength;
}

export const rules: Rules<DuelState> = {
  speeds: SPEEDS,

  begin({ seed, speed, board: size }) {
    const board = boardOf(parseLevel(stretch(OPEN_FIELD, BOARDS.indexOf(readBoard(size)))), false);
    const state: DuelState = {
      status: "ready",
      score: 0,
      time: 0,
      due: HEAD_START,
      clock: 0,
      seed,
      board,
      snakes: hatchPair(board),
      apples: [],
      toadstools: [],
      stepLength: stepLengthAt(speed),
      steppedAt: null,
      wins: [0, 0],
      hasBot: true,
      isRoundOver: false,
      steps: 0,
    };
    layTable(state);
    return state;
  },

  input(state, { kind, x, y: player }) {
    const snake = state.snakes[player];
    if (kind !== "turn" || !snake) return false;
    const joins = player === 1 && state.hasBot;
    if (joins) state.hasBot = false;
    if (state.isRoundOver) return joins;
    if (state.steppedAt !== null) return queueTurn(snake, x as Direction) || joins;
    // While the snakes wait, the last key counts: it aims the first step.
    const [aim] = snake.turns.splice(0);
    queueTurn(snake, x as Direction);
    return snake.turns[0] !== aim || joins;
  },

  tick(state, report) {
    state.clock = state.time;
    if (state.isRoundOver) return beginRound(state);
    const [hasEaten] = state.snakes.map((snake) => eatApple(state, snake, report));
    if (hasEaten) state.score++;
    if (state.snakes.some((snake) => applesOf(snake) >= APPLES_TO_WIN)) return endRound(state);
    if (state.apples.length < APPLES) growApples(state, APPLES);
    if (state.hasBot) steerBot(state);
    depart(state, report);
  },
};
