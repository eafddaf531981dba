import type { Game, Mode } from "../core/game.ts";
import { Run } from "../core/run.ts";
import { oneOf, type Setup } from "../core/setup.ts";
import type { Cabinet, Order } from "./cabinet-types.ts";

export const readOrder = (host: Element): Order => ({
  asked: Object.fromEntries(
    [...host.attributes].map(({ name, value }) => [name, value.trim() || undefined]),
  ),
});

/** The mode that an order asks for, and the set-up of its first run. */
export async function fillOrder({ asked }: Order, game: Game): Promise<[Mode, Setup]> {
  // Add-ons put a player's own choice of level in `playerStage`, which no attribute can spell.
  const { seed, stage = 1, playerStage = stage, speed = "normal", lives, board, modifiers } = asked;
  const name = oneOf("mode", asked.mode ?? "classic", Object.keys(game.modes));
  const mode = (await game.modes[name]?.()) as Mode;
  return [
    mode,
    {
      game: game.name,
      mode: name,
      speed: oneOf("speed", speed, mode.rules.speeds),
      // Any text will do as a seed, and a number stands for itself.
      seed: [...(seed ?? "")].reduce((sum, sign) => (sum * 10 + sign.charCodeAt(0) - 48) >>> 0, 0),
      stage: Number(playerStage),
      lives,
      board,
      modifiers,
    },
  ];
}

export const countStages = ({ order, mode }: Pick<Cabinet, "order" | "mode">): number =>
  (order?.pack ?? mode?.rules.levels)?.length || mode?.rules.stages || 1;

/** A new run. After the last stage comes the first. Its seed is new, unless given or inherited. */
export function createRun(order: Order, mode: Mode, setup: Setup): Run {
  const index = (setup.stage - 1) % countStages({ order, mode });
  const seed = order.asked.seed || setup.seed ? setup.seed : (Math.random() * 2 ** 32) >>> 0;
  return new Run(mode.rules, {
    ...setup,
    seed,
    stage: index + 1,
    level: order.pack?.[index]?.text,
  });
}
