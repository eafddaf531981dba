import { centreOf } from "../../../core/geometry.ts";
import type { Report } from "../../../core/rules.ts";
import { fly } from "../../bricks/flight.ts";
import { isBreakable } from "./characters.ts";
import { court } from "./court.ts";
import { damage } from "./damage.ts";
import type { CampaignState } from "./state.ts";

/** A shot is a ball that ends at its first bounce. */
export function fire({ shots, paddle }: CampaignState): void {
  shots.push({ x: centreOf(paddle).x - 2, y: paddle.y - 14, width: 4, height: 14, dx: 0, dy: -12 });
}

export function moveShots(state: CampaignState, report: Report): void {
  state.shots = state.shots.filter((shot) => {
    fly(court, state, shot, 1, (what) => {
      if (isBreakable(state.bricks.cells[what] ?? "")) damage(state, what, report);
      return true;
    });
    return shot.dy < 0;
  });
}
