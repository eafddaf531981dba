import type { Game, Mode } from "../core/game.ts";
import { Run } from "../core/run.ts";
import { oneOf, type Setup } from "../core/setup.ts";
import type { Order } from "./cabinet-types.ts";

/** Stands in a set-up for a seed that nobody chose. Each run then draws its own. */
const ANY_SEED = -1;

/** Any text will do as a seed, and a number stands for itself. */
const readSeed = (text: string): number =>
  [...text].reduce((sum, sign) => (sum * 10 + sign.charCodeAt(0) - 48) >>> 0, 0);

export const readOrder = (host: Element): Order => ({
  asked: Object.fromEntries(
    [...host.attributes].map(({ name, value }) => [name, value.trim() || undefined]),
  ),
});

/** The mode that an order asks for, and the set-up of its first run. */
export async function fillOrder({ asked }: Order, game: Game): Promise<[Mode, Setup]> {
  const { seed, stage = 1, speed = "normal", lives, board, modifiers } = asked;
  const name = oneOf("mode", asked.mode ?? "classic", Object.keys(game.modes));
  const mode = (await game.modes[name]?.()) as Mode;
  return [
    mode,
    {
      game: game.name,
      mode: name,
      speed: oneOf("speed", speed, mode.rules.speeds),
      seed: seed ? readSeed(seed) : ANY_SEED,
      stage: +stage,
      lives,
      board,
      modifiers,
    },
  ];
}

export const countStages = ({ pack }: Order, { rules }: Mode): number =>
  (pack ?? rules.levels)?.length || rules.stages || 1;

/** A new run. After the last stage comes the first. */
export function createRun(order: Order, mode: Mode, setup: Setup): Run {
  const index = (setup.stage - 1) % countStages(order, mode);
  const seed = setup.seed === ANY_SEED ? (Math.random() * 2 ** 32) >>> 0 : setup.seed;
  return new Run(mode.rules, {
    ...setup,
    seed,
    stage: index + 1,
    level: order.pack?.[index]?.text,
  });
}
