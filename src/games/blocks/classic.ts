import type { Mode } from "../../core/game.ts";
import { inset } from "../../core/geometry.ts";
import type { Role } from "../../core/view.ts";
import { brickRules } from "../bricks/rules.ts";
import type { BrickState } from "../bricks/state.ts";
import { brickView } from "../bricks/view.ts";
import { court } from "./court.ts";

/** Smaller blocks come in thousands, with no room for a gap, so they are a flat chequer. */
const SMALLEST_TILE = 10;

export const classic: Mode<BrickState> = {
  rules: brickRules(court),

  view: brickView(court, (pen, box) => {
    const shorterSide = Math.min(box.width, box.height);
    const band = Math.floor(box.y / 20) % 5;
    const color = `brick-${5 - band}` as Role;
    if (shorterSide >= SMALLEST_TILE)
      return pen.tile(inset(box, shorterSide / 14), color, shorterSide / 5);
    pen.alpha = Math.round(box.x / box.width + box.y / box.height) % 2 ? 0.75 : 1;
    pen.fill(box, color);
    pen.alpha = 1;
  }),

  texts: {
    title: "Block breaker",
    hint: "Steer with the pointer or arrows. Break the blocks.",
    result: { one: "{n} block", other: "{n} blocks" },
    balls: "Balls",
    time: "Time",
    serve: "Tap or press Space to serve",
  },
};
