import { type Bot, playBot } from "../../../src/core/bot.ts";
import type { Mode } from "../../../src/core/game.ts";
import type { Input, State } from "../../../src/core/rules.ts";
import { Run } from "../../../src/core/run.ts";
import type { Setup } from "../../../src/core/setup.ts";
import type { Bench } from "./bench.ts";

export const PLAIN: Setup = { game: "", mode: "classic", speed: "normal", seed: 1, stage: 1 };

/** A run that has just been started. */
export function begin<S extends State>(mode: Mode<S>, setup: Partial<Setup> = {}): Run<S> {
  const run = new Run(mode.rules, { ...PLAIN, ...setup });
  run.feed("start");
  return run;
}

/** A run that has been fed these inputs, each at its time, up to `until`. */
export function follow<S extends State>(run: Run<S>, inputs: Input[], until: number): Run<S> {
  for (const { at, kind, x, y } of inputs) {
    if (at > until) break;
    run.advance(at);
    run.feed(kind, x, y);
  }
  run.advance(until);
  return run;
}

/** A bot's run, played when it is first asked for and then kept. */
export function recording<S extends State>(mode: Mode<S>, createBot: () => Bot<S>, until: number) {
  let run: Run<S> | undefined;
  return () => (run ??= playBot(begin(mode), createBot(), until));
}

export function sayStatus(bench: Bench, { status }: State): void {
  if (status === "won") bench.say("won", "good");
  else if (status === "lost") bench.say("lost", "bad");
  else bench.say("playing");
}
