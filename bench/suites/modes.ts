import { compare } from "../page/compare.ts";
import { everyMode } from "../page/player.ts";

/** Bytes and main-thread time of every other mode, with effects on. */
export async function run(): Promise<void> {
  const modes = (await everyMode()).filter(({ mode }) => mode !== "classic");
  await compare(modes, Number(process.env.ROUNDS ?? 3));
}
