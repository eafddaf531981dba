import type { Mode } from "../core/game.ts";
import { oneOf, readLives, type Setup, SetupError, wholeNumber } from "../core/setup.ts";

const MAX_STAGE = 100_000;
const MAX_OPTION_LENGTH = 200;

/** The mode's own level for the set-up's stage. */
export const ownLevel = async ({ pack, rules }: Mode, { stage }: Setup) =>
  ((await pack?.()) ?? rules.levels)?.[stage - 1];

/** Rules trust their set-up. Returns a stranger's in the form that they take, or throws. */
export async function checkSetup(setup: Setup, mode: Mode): Promise<Setup> {
  const { speeds, levels, stages } = mode.rules;
  const { game, speed, seed, stage, level, lives, board = "", modifiers = "" } = setup;
  // The report repeats these names, so each has one spelling.
  if (/[A-Z]/.test(game + setup.mode)) throw new SetupError("Games and modes are in lower case.");
  oneOf("speed", speed, speeds);
  wholeNumber("stage", stage, level === undefined ? levels?.length || stages || 1 : MAX_STAGE);
  if (seed !== seed >>> 0) throw new SetupError(`Bad seed ${seed}. A seed has 32 bits.`);
  if (Math.max(board.length, modifiers.length, lives?.length ?? 0) > MAX_OPTION_LENGTH) {
    throw new SetupError(`An option is longer than ${MAX_OPTION_LENGTH} characters.`);
  }

  const checked = { ...setup };
  if (lives !== undefined) checked.lives = readLives(lives);
  if (level !== undefined && level !== (await ownLevel(mode, setup))) {
    if (!levels) throw new SetupError(`This mode of ${game} takes no level.`);
    const { readLevel } = await import("../levels/read.ts");
    checked.level = readLevel(level, game, setup.mode);
  }
  return checked;
}
