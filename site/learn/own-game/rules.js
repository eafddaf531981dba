import { clamp, overlap, roll, SECOND } from "pocket-arcade/shell";

export const FIELD = { width: 320, height: 240 };
const TICK = SECOND / 60;
const STARS_TO_WIN = 10;

function dropStar(state) {
  state.star = { x: roll(state, FIELD.width - 24), y: -24, width: 24, height: 24 };
}

function moveBasket({ basket }, left) {
  basket.x = clamp(left, 0, FIELD.width - basket.width);
}

export const rules = {
  speeds: ["normal"],

  begin({ seed }) {
    const basket = { x: 130, y: 216, width: 60, height: 14 };
    const state = { status: "ready", score: 0, time: 0, due: TICK, seed, basket, lives: 3, way: 0 };
    dropStar(state);
    return state;
  },

  input(state, { kind, x }) {
    if (kind === "point") moveBasket(state, x - state.basket.width / 2);
    else if (kind === "steer" || kind === "release") state.way = x;
    else return false;
    return true;
  },

  tick(state, report) {
    const { star, basket } = state;
    moveBasket(state, basket.x + state.way * 6);
    star.y += 2 + state.score / 4;

    const { x, y } = overlap(star, basket);
    if (x > 0 && y > 0) {
      report("gain", star);
      if (++state.score === STARS_TO_WIN) state.status = "won";
      dropStar(state);
    } else if (star.y > FIELD.height) {
      report("crash", star);
      if (--state.lives === 0) state.status = "lost";
      dropStar(state);
    }
    state.due = state.time + TICK;
  },
};
