// What `engines.ts` bundles and runs in each engine. It decodes there, too.
import { loadMode } from "../src/games/load.ts";
import { readReplay } from "../src/replay/codec.ts";
import { traceReplay } from "../src/replay/trace.ts";

declare const REPLAYS: string[];
/** The engines' shells have this, and Node has `console`. */
declare const print: ((line: string) => void) | undefined;
/** Each body's base64, decoded for a shell that has no `atob`. */
declare const DECODED: Record<string, string>;

globalThis.atob ??= (text) => DECODED[text] ?? "";
const write = typeof print === "function" ? print : console.log;

async function printTraces() {
  for (const text of REPLAYS) {
    const replay = readReplay(text);
    const { rules } = await loadMode(replay.setup.game, replay.setup.mode);
    write(`${traceReplay(rules, replay)}`);
  }
}
printTraces().catch((error) => write(`${error}`));
