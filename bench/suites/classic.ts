import { compare } from "../page/compare.ts";
import { everyMode } from "../page/player.ts";

/** Bytes and main-thread time of the five classic games, beside a live peer. */
export async function run(): Promise<void> {
  const classics = (await everyMode()).filter(({ mode }) => mode === "classic");
  await compare([...classics, { path: "/bench/pages/p5.html" }], Number(process.env.ROUNDS ?? 5));
}
