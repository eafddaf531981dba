import type { Quote } from "./code/excerpt.tsx";

const GAMES = "src/games";
const OWN_GAME = "site/learn/own-game";

/**
 * Each lesson's sections in order, with the code that each one quotes. A section's figure is the
 * export of its name in `figures/<lesson>.ts`, and its prose is in `texts/<language>/<lesson>.ts`.
 */
export const OUTLINE = {
  breakout: {
    shot: [],
    grid: [
      [`${GAMES}/breakout/court.ts`, "court.bricks"],
      [`${GAMES}/bricks/state.ts`, "brickBox"],
    ],
    loop: [["src/core/run.ts", "Run.advance"]],
    pointer: [[`${GAMES}/bricks/paddle.ts`, "keepInside", "paddleUnder"]],
    mirror: [[`${GAMES}/bricks/flight.ts`, "fly"]],
    zones: [[`${GAMES}/breakout/court.ts`, "paddleZone"]],
    lookup: [["src/core/grid.ts", "eachCellIn"]],
    round: [[`${GAMES}/bricks/paddle-rules.ts`, "paddleRules.tick"]],
  },
  blocks: {
    crowd: [[`${GAMES}/bricks/rules.ts`, "brickRules", "moveBall"]],
    map: [
      ["src/core/grid.ts", "parseGrid"],
      [`${GAMES}/blocks/court.ts`, "court.bricks"],
    ],
    signs: [[`${GAMES}/bricks/flight.ts`, "bounce"]],
    ride: [
      [`${GAMES}/blocks/court.ts`, "court.serve"],
      [`${GAMES}/bricks/paddle.ts`, "paddleAfter"],
    ],
    tenths: [[`${GAMES}/blocks/court.ts`, "outerTenths"]],
    seam: [
      ["site/learn/figures/naive.ts", "naiveTick"],
      ["src/core/geometry.ts", "sweep"],
    ],
  },
  snake: {
    board: [[`${GAMES}/snake/rules.ts`, "SnakeState"]],
    grow: [[`${GAMES}/snake/rules.ts`, "step"]],
    turns: [
      ["src/core/geometry.ts", "DIRECTIONS"],
      [`${GAMES}/snake/rules.ts`, "rules.input"],
    ],
    timer: [
      [`${GAMES}/snake/rules.ts`, "STEP_MILLISECONDS"],
      ["src/core/time.ts", "SECOND", "fromMilliseconds"],
    ],
    food: [[`${GAMES}/snake/rules.ts`, "pickFreeCell"]],
  },
  escape: {
    hide: [[`${GAMES}/escape/blocks.ts`, "classicBlocks"]],
    bounce: [[`${GAMES}/escape/blocks.ts`, "aim", "glide"]],
    pace: [[`${GAMES}/escape/blocks.ts`, "PACE", "FINAL_PACE", "moveLength"]],
    overlap: [["src/core/geometry.ts", "overlap"]],
    border: [[`${GAMES}/escape/rules.ts`, "reachesBorder"]],
    flick: [[`${GAMES}/escape/rules.ts`, "moveAll"]],
  },
  maze: {
    route: [[`${GAMES}/maze/rules.ts`, "enter"]],
    digits: [[`${GAMES}/maze/level.ts`, "findFlags"]],
    walk: [[`${GAMES}/maze/walk.ts`, "walk"]],
    tries: [[`${GAMES}/maze/rules.ts`, "rules.carry"]],
    solve: [[`${GAMES}/maze/solve.ts`, "flood", "shortestPath"]],
    generate: [[`${GAMES}/maze/generate.ts`, "dig"]],
    gate: [],
  },
  replays: {
    twins: [],
    dice: [["src/core/random.ts", "roll"]],
    frames: [["src/core/run.ts", "Run.advance"]],
    tape: [["src/core/run.ts", "Run.feed"]],
    catch: [],
    ownRules: [[`${OWN_GAME}/rules.js`]],
    ownView: [[`${OWN_GAME}/view.js`]],
    ownTag: [[`${OWN_GAME}/main.js`], [`${OWN_GAME}/index.html`]],
    ownCheck: [[`${OWN_GAME}/check.js`]],
  },
} as const satisfies Record<string, Record<string, readonly Quote[]>>;

export type Lesson = keyof typeof OUTLINE;

export const LESSONS = Object.keys(OUTLINE) as Lesson[];

/** Paragraphs may hold `code` between backticks. */
export interface SectionText {
  heading: string;
  /** Before the figure. */
  before: string[];
  /** What the figure shows, for those who cannot see it. */
  picture?: string;
  /** What to try with the figure. */
  task?: string;
  /** After the figure, or else at the end. */
  after?: string[];
}

export interface LessonText<Name extends Lesson = Lesson> {
  title: string;
  summary: string;
  sections: Record<keyof (typeof OUTLINE)[Name], SectionText>;
}
