import { roll } from "../../../core/random.ts";
import { lazyList } from "../../lazy-list.ts";
import { COLUMNS, EMPTY, isBreakable, ROWS } from "./characters.ts";
import { PICTURES } from "./pictures.ts";

/** The order in which the campaign brings in its bonuses: six at first, then one more a level. */
const NEW_BONUSES = "b+01pm<2s*w-l3g>}?4cj&W5d!{f~";
const AT_FIRST = 6;
/** Every level has these, which keep it lively. */
const STAPLES = "b+bp*b";
const BRICKS_PER_BONUS = 5;

function bricksOf(picture: string): string[] {
  const rows = picture
    .trim()
    .split(/\s+/)
    .map((row) => (row.length < COLUMNS ? row + [...row].reverse().join("") : row));
  const headroom = Math.floor((ROWS - 1 - rows.length) / 2);
  return [...(EMPTY.repeat(COLUMNS * headroom) + rows.join("")).padEnd(COLUMNS * ROWS, EMPTY)];
}

/** Hides a level's newest bonus twice, then the staples, then any that the player has met. */
function bonusesFor(bricks: string[], index: number): string[] {
  const seeded = { seed: index };
  const known = NEW_BONUSES.slice(0, AT_FIRST + index);
  const first = [...NEW_BONUSES.charAt(AT_FIRST + index - 1).repeat(2), ...STAPLES].filter(
    (bonus) => known.includes(bonus),
  );
  const free = [...bricks.keys()].filter((cell) => isBreakable(bricks[cell] ?? ""));
  const bonuses = bricks.map(() => EMPTY);
  for (let left = free.length / BRICKS_PER_BONUS; left > 0; left--) {
    const [cell = 0] = free.splice(roll(seeded, free.length), 1);
    bonuses[cell] = first.shift() ?? known.charAt(roll(seeded, known.length));
  }
  return bonuses;
}

export const levels = lazyList(Object.values(PICTURES), (picture, index) => {
  const bricks = bricksOf(picture);
  return [...bricks, ...bonusesFor(bricks, index)].join("").replace(/.{14}/g, "$&|");
});
