import { readBatches } from "../../../replay/codec.ts";
import type { Replay } from "../../../replay/replay.ts";

/** Gives the page a turn. Unlike a timer, a message is never delayed, even in a hidden tab. */
function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Like `readReplay`, but a long text does not hold up the page. */
export async function readInShifts(text: string): Promise<Replay> {
  const batches = readBatches(text);
  for (;;) {
    await giveWay();
    const step = batches.next();
    if (step.done) return step.value;
  }
}
