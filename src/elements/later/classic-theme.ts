import type { Role } from "../../core/view.ts";
import type { OrderAddOn } from "../../shell/later/extra.ts";
import { CLASSIC_THEME } from "../../shell/needs.ts";

const bricks = (...colors: string[]) =>
  Object.fromEntries(
    [1, 2, 3, 4, 5].map((hits) => [`brick-${hits}`, colors[hits - 1] ?? colors[0]]),
  );

const COLORS: Record<string, Partial<Record<Role, string>>> = {
  breakout: {
    field: "#000",
    wall: "#888",
    player: "#fff",
    ball: "#fff",
    ...bricks("#f00", "#ff3f00", "#ff7f00", "#ffcf00", "#ff0"),
  },
  blocks: { field: "#000", player: "#fff", ball: "#fff", ...bricks("green") },
  snake: { field: "#fff", grid: "#fff", player: "#00f", hazard: "#f00" },
  escape: { field: "#fff", grid: "#fff", wall: "#000", player: "#900", hazard: "#009" },
  maze: { field: "#fff", wall: "#000", goal: "#f00", player: "#00f" },
};

/** The original colours, flat. An owner's own colours still come first. */
export const addOn: OrderAddOn = (cabinet) => {
  const { frame, game, host } = cabinet;
  const rules = Object.entries(COLORS[game.name] ?? {}).map(
    ([role, color]) => `:host(${CLASSIC_THEME}) #${role}{color:var(--arcade-${role},${color})}`,
  );
  frame.css += `@media(forced-colors:none){${rules.join("")}}`;

  const { pen } = frame.painter;
  const { tile } = pen;
  return () => {
    pen.tile = host.matches(CLASSIC_THEME) ? (box, color) => pen.fill(box, color) : tile;
  };
};
