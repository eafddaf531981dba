import type { Run } from "../core/run.ts";
import { fromBase64Url, toBase64Url } from "./base64.ts";
import { codeBody } from "./body.ts";
import { seal, unseal } from "./envelope.ts";
import { createBitReader, createBitWriter } from "./range-coder.ts";
import { ReplayError } from "./refusal.ts";
import { type Replay, replayOf } from "./replay.ts";

function atOnce(batches: Generator<void, Replay>): Replay {
  let step = batches.next();
  while (!step.done) step = batches.next();
  return step.value;
}

/** A run so far, or a replay that was read, as URL-safe text. */
export function writeReplay(source: Run | Replay): string {
  const replay = "claim" in source ? source : replayOf(source);
  const writer = createBitWriter();
  const written = atOnce(codeBody(writer.code, replay)).inputs;
  const lossy = replay.inputs.findIndex(({ at, x, y }, index) => {
    const kept = written[index];
    return kept?.at !== at || kept.x !== x || kept.y !== y;
  });
  if (lossy >= 0) {
    throw new ReplayError("bad-input", `Input ${lossy + 1} is out of order or not whole numbers.`);
  }
  const { game, mode } = replay.setup;
  return seal({ game, mode, score: replay.claim.score, body: toBase64Url(writer.finish()) });
}

/** Reads a replay one batch of inputs at a time, for a caller that must not be held up. */
export function readBatches(text: string): Generator<void, Replay> {
  const { game, mode, score, body } = unseal(text);
  return codeBody(createBitReader(fromBase64Url(body)), {
    setup: { game, mode, speed: "normal", seed: 0, stage: 0 },
    rulesVersion: 0,
    inputs: [],
    claim: { status: "ready", score, time: 0 },
  });
}

/** What a replay's text or link holds, taken on trust. Throws a `ReplayError` if it is unreadable. */
export const readReplay = (text: string): Replay => atOnce(readBatches(text));
