import type { Mode } from "../../core/game.ts";
import { around, centreOf } from "../../core/geometry.ts";
import type { Role } from "../../core/view.ts";
import { brickRules } from "../bricks/rules.ts";
import type { BrickState } from "../bricks/state.ts";
import { brickView } from "../bricks/view.ts";
import { court } from "./court.ts";

export const classic: Mode<BrickState> = {
  rules: brickRules(court),

  view: brickView(court, (pen, box, hitsLeft) => {
    pen.tile(box, `brick-${hitsLeft}` as Role, 3);
    // One dot for each hit left, so that colour is never the only sign.
    const { x, y } = centreOf(box);
    for (let dot = 0; dot < hitsLeft; dot++) {
      pen.fill(around({ x: x + dot * 6 - (hitsLeft - 1) * 3, y: y - 1 }, 1.5), "field", 2);
    }
  }),

  texts: {
    title: "Breakout",
    hint: "Steer with the pointer or arrows. Clear the bricks.",
    result: { one: "{n} hit", other: "{n} hits" },
    balls: "Balls",
    time: "Time",
    serve: "Tap or press Space to serve",
  },
};
