// How bricks and bonuses look, on the field and in the legend.
import { around, type Box, centreOf, inset } from "../../../core/geometry.ts";
import type { Pen } from "../../../core/view.ts";
import { isBreakable, isHarmful } from "./characters.ts";
import { colourOf } from "./colours.ts";
import { BONUS_ICONS, BRICK_ICONS } from "./icons.ts";

export function drawBrick(pen: Pen, box: Box, brick: string): void {
  const isWall = !isBreakable(brick);
  const icon = BRICK_ICONS[brick];
  const { x, y } = centreOf(box);
  pen.tile(inset(box, isWall ? 0.25 : 1), colourOf(brick), isWall ? 1 : 4);
  if (icon) pen.icon(around({ x, y: y - 1.5 }, 7.5), /[#E]/.test(brick) ? "#fff6" : "#fff", icon);
}

/** Treasure is a gold disc, help is a blue one, and harm is a red square. */
export function drawBonus(pen: Pen, box: Box, bonus: string): void {
  const isTreasure = /[\dg]/.test(bonus);
  if (isHarmful(bonus)) pen.fill(inset(box, 1), "#d24", 2);
  else pen.fill(box, isTreasure ? "#fb1" : "#16d", box.width);
  pen.icon(inset(box, box.width / 6), isTreasure ? "#630" : "#fff", BONUS_ICONS[bonus] ?? "");
}
