import { hitsOf, isBreakable, isHarmful } from "./characters.ts";

export { COLUMNS, EMPTY, ROWS } from "./characters.ts";

export interface Kind {
  name: string;
  meaning: string;
}

export interface BrickKind extends Kind {
  breakable: boolean;
  /** Infinity for a wall. */
  hits: number;
}

export interface BonusKind extends Kind {
  harmful: boolean;
}

type Row = [character: string, name: string, meaning: string];

const COLOURS = ["Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Violet", "Pink"];
const plain = (characters: string, colours: string[], noun: string): Row[] =>
  [...characters].map((brick, index) => [brick, `${colours[index]} ${noun}`, "Takes one hit."]);

const BRICK_ROWS: Row[] = [
  ...plain("defghijk", COLOURS, "brick"),
  ["a", "Worn stone", "Takes one hit."],
  ["b", "Stone", "Takes two hits."],
  ["c", "Hard stone", "Takes three hits."],
  ["v", "Hidden stone", "Unseen until hit, then takes three more."],
  ["x", "Weak moss", "Takes one hit, and heals one every 4 s, up to three."],
  ["y", "Moss", "Takes two hits, and heals one every 4 s, up to three."],
  ["z", "Thick moss", "Takes three hits, and heals one every 4 s."],
  ["*", "Bomb", "Takes the bricks around it along."],
  ["!", "Seed", "Fills the gaps around it with bricks when it breaks."],
  ["#", "Wall", "Only an energy ball breaks it."],
  ["@", "Bumper", "A wall that sends the ball anywhere."],
  ["E", "Steel", "Nothing breaks it."],
  ...plain("FGHIJK", COLOURS.slice(2), "sprout"),
];

const BONUS_ROWS: Row[] = [
  ["0", "Coin", "200 points."],
  ["1", "Two coins", "500 points."],
  ["2", "Three coins", "1,000 points."],
  ["3", "Gem", "2,000 points."],
  ["4", "Star", "5,000 points."],
  ["5", "Crown", "10,000 points."],
  ["g", "Gold rush", "Bricks with no bonus drop 1,000 points."],
  ["l", "Extra life", "One more ball to serve."],
  ["+", "Longer paddle", "The paddle grows."],
  ["<", "Slow balls", "Balls slow down."],
  ["s", "Sticky paddle", "The paddle holds a ball until you serve it."],
  ["p", "Cannon", "The paddle shoots."],
  ["b", "Extra ball", "One more ball in play."],
  ["w", "Floor", "A floor saves every ball."],
  ["m", "Energy ball", "Balls go through everything but steel."],
  ["*", "Explosive ball", "Each hit takes the bricks around it along."],
  ["}", "Good magnet", "The paddle attracts helpful bonuses."],
  ["&", "More time", "Active effects last 7 s longer."],
  ["j", "Joker", "Collects the helpful bonuses that are falling, and discards the harmful."],
  ["?", "Surprise", "A random bonus."],
  ["-", "Shorter paddle", "The paddle shrinks."],
  [">", "Fast balls", "Balls speed up."],
  ["f", "Freeze", "The paddle cannot move for a moment."],
  ["~", "Ghost paddle", "The paddle vanishes while it is still."],
  ["W", "Weak ball", "Some hits do no damage."],
  ["c", "Chaos", "Balls bounce off bricks at random."],
  ["{", "Bad magnet", "The paddle attracts harmful bonuses."],
  ["!", "Cancel", "Active effects end."],
  ["d", "Darkness", "Only the bricks near a ball are lit."],
];

/** Every character of the brick grid but `EMPTY`. */
export const BRICKS: Record<string, BrickKind> = Object.fromEntries(
  BRICK_ROWS.map(([brick, name, meaning]) => {
    const breakable = isBreakable(brick);
    return [brick, { name, meaning, breakable, hits: breakable ? hitsOf(brick) : Infinity }];
  }),
);

/** Every character of the bonus grid but `EMPTY`. */
export const BONUSES: Record<string, BonusKind> = Object.fromEntries(
  BONUS_ROWS.map(([bonus, name, meaning]) => [bonus, { name, meaning, harmful: isHarmful(bonus) }]),
);
