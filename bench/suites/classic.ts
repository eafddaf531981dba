import { compare } from "../page/compare.ts";
import { everyMode } from "../page/player.ts";

/** Bytes and main-thread time of the five classic games, beside a live peer and a page with no game. */
export async function run(): Promise<void> {
  const classics = (await everyMode()).filter(({ mode }) => mode === "classic");
  const pages = ["p5", "floor"].map((name) => ({ path: `/bench/pages/${name}.html` }));
  await compare([...classics, ...pages], Number(process.env.ROUNDS ?? 5));
}
