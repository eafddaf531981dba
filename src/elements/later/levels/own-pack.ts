import type { Game } from "../../../core/game.ts";
import type { Order } from "../../../shell/cabinet-types.ts";
import { fillOrder } from "../../../shell/order.ts";

/** Adds all of the mode's own levels to an order, where its first file holds only the first. */
export async function orderOwnPack(order: Order, game: Game): Promise<void> {
  const [mode] = await fillOrder(order, game);
  if (mode.pack) order.pack = (await mode.pack()).map((text) => ({ text }));
}
