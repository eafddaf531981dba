import type { Move, State } from "./rules.ts";
import type { Run } from "./run.ts";
import { SECOND } from "./time.ts";

/** A bot sees the state and answers with moves that a player could make. It never changes the state. */
export type Bot<S extends State = State> = (state: Readonly<S>) => Move[];

/** A bot acts sixty times a second. */
export const BOT_FRAME = SECOND / 60;

/** Lets a bot play until the run ends or its time reaches `until`. */
export function playBot<S extends State>(run: Run<S>, bot: Bot<S>, until: number): Run<S> {
  const { state } = run;
  run.feed("start");
  while (state.status === "playing" && state.time < until) {
    for (const { kind, x, y } of bot(state)) run.feed(kind, x, y);
    run.advance(state.time + BOT_FRAME);
  }
  return run;
}
