import type { Mode } from "../../core/game.ts";
import { inset } from "../../core/geometry.ts";
import type { Role } from "../../core/view.ts";
import { brickRules } from "../bricks/rules.ts";
import type { BrickState } from "../bricks/state.ts";
import { brickView } from "../bricks/view.ts";
import { court } from "./court.ts";

/** Smaller blocks show no depth, and come in thousands, so they are drawn flat. */
const SMALLEST_TILE = 10;

export const classic: Mode<BrickState> = {
  rules: brickRules(court),

  view: brickView(court, (pen, box) => {
    const shorterSide = Math.min(box.width, box.height);
    const band = Math.floor(box.y / 20) % 5;
    const face = inset(box, shorterSide / 14);
    const color = `brick-${5 - band}` as Role;
    if (shorterSide < SMALLEST_TILE) pen.fill(face, color);
    else pen.tile(face, color, shorterSide / 5);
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
