import { readLives, wholeNumber } from "../../core/setup.ts";
import { readLevel } from "../../levels/digits.ts";
import type { AddOn } from "../../shell/cabinet-types.ts";
import { fillOrder } from "../../shell/order.ts";

async function fetchLevels(host: Element, src: string): Promise<string> {
  const response = await fetch(new URL(src, host.baseURI)).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new Error(`Cannot load src "${src}"${response ? `: status ${response.status}` : ""}.`);
}

/** Reads `level`, `src`, `stage` and `lives`. */
export const addOn: AddOn = (cabinet) => {
  const { host, game } = cabinet;
  let fetched: { src: string; text: string } | undefined;

  cabinet.on("load", async (order) => {
    const { asked } = order;
    const { level, src, stage = 1, lives } = asked;
    if (!level && src && src !== fetched?.src)
      fetched = { src, text: await fetchLevels(host, src) };
    const text = level ?? (src && fetched?.text);
    const [mode] = await fillOrder(order, game);
    const texts = text === undefined ? await mode.pack?.() : [readLevel(text, game.name)];
    if (texts) order.pack = texts.map((text) => ({ text }));
    wholeNumber("stage", stage, (order.pack ?? mode.rules.levels)?.length || 1);
    if (lives) asked.lives = readLives(lives);
  });
};
