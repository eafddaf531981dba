import { readLives, SetupError, wholeNumber } from "../../core/setup.ts";
import type { GameName } from "../../games/list.ts";
import { decodeText } from "../../levels/decode.ts";
import { modesFor } from "../../levels/level.ts";
import { LIMITS } from "../../levels/limits.ts";
import { readPlain } from "../../levels/plain.ts";
import type { Order } from "../../shell/cabinet-types.ts";
import type { OrderAddOn } from "../../shell/later/extra.ts";
import { countStages, fillOrder } from "../../shell/order.ts";
import { orderOwnPack } from "./levels/own-pack.ts";
import type { Playlist } from "./levels/playlist.ts";

async function fetchLevels(host: Element, src: string): Promise<string> {
  const response = await fetch(new URL(src, host.baseURI)).catch(() => undefined);
  const refusal = (cause: string) => new SetupError(`Cannot load src "${src}"${cause}.`);
  if (!response?.ok) throw refusal(response ? `: status ${response.status}` : "");
  if (Number(response.headers.get("Content-Length")) > LIMITS.bytes) {
    response.body?.cancel();
    throw refusal(`: it has over ${LIMITS.bytes / 1_000_000} MB`);
  }
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

/** `stage` counts as the file does, with the levels that are left out. */
function stageIn({ levels, leftOut }: Playlist, stage: string | number): number {
  const place = wholeNumber("stage", stage, levels.length + leftOut.length);
  if (leftOut.includes(place))
    throw new SetupError(`Level ${place} cannot be won. Use another stage.`);
  return place - leftOut.filter((each) => each < place).length;
}

/** Reads `level`, `src`, `stage` and `lives`. */
export const addOn: OrderAddOn = (cabinet) => {
  const { host, game } = cabinet;
  const name = game.name as GameName;
  let fetched: { src: string; text: string } | undefined;
  let read: { text: string; playlist: Playlist } | undefined;
  let hasCaption = false;

  async function playlistOf(text: string): Promise<Playlist> {
    const plain = readPlain(text, name);
    if (plain) return { levels: [{ text: plain }], leftOut: [] };
    const { readPlaylist, addCaption } = await import("./levels/playlist.ts");
    if (!hasCaption) addCaption(cabinet, () => read?.playlist);
    hasCaption = true;
    return readPlaylist(text, name);
  }

  async function orderLevels(order: Order, text: string) {
    const { asked } = order;
    if (text !== read?.text) read = { text, playlist: await playlistOf(text) };
    const { playlist } = read;
    // One level with doors decides for its whole pack.
    const texts = playlist.levels.map((level) => level.text).join("");
    const modes = modesFor(name, texts);
    asked.mode ??= modes[0];
    const [, { mode }] = await fillOrder(order, game);
    if (!modes.includes(mode)) (await import("./levels/playlist.ts")).checkMode(name, texts, mode);
    if (asked.stage) asked.stage = `${stageIn(playlist, asked.stage)}`;
    order.pack = playlist.levels;
  }

  async function orderStage(order: Order, stage: string) {
    await orderOwnPack(order, game);
    const [mode] = await fillOrder(order, game);
    wholeNumber("stage", stage, countStages(order, mode));
  }

  return async (order) => {
    const { asked } = order;
    const { level, src, stage, lives } = asked;
    if (!level && src && src !== fetched?.src)
      fetched = { src, text: await fetchLevels(host, src) };
    const text = level ?? (src && fetched?.text);
    if (text !== undefined) await orderLevels(order, text);
    else if (stage) await orderStage(order, stage);
    if (lives) asked.lives = readLives(lives);
  };
};
