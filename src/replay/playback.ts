import type { Rules, State } from "../core/rules.ts";
import { Run } from "../core/run.ts";
import { inputError } from "./check-inputs.ts";
import type { Replay } from "./replay.ts";

/** A moment of a playback, from which another can go on. */
export interface Bookmark {
  state: State;
  fed: number;
}

/** Feeds a replay's inputs to a run, each at its time. */
export class Playback {
  readonly run: Run;
  readonly #replay: Replay;
  #fed: number;

  constructor(rules: Rules, replay: Replay, from?: Bookmark) {
    const resumed = from && { ...rules, begin: () => structuredClone(from.state) };
    this.run = new Run(resumed ?? rules, replay.setup);
    this.#replay = replay;
    this.#fed = from?.fed ?? 0;
  }

  /** Plays on to `time`, with that moment's inputs. Throws a `ReplayError` if one is refused. */
  playTo(time: number): void {
    const { run } = this;
    const { inputs, claim } = this.#replay;
    for (let input = inputs[this.#fed]; input && input.at <= time; input = inputs[++this.#fed]) {
      run.advance(input.at);
      if (this.#fed && run.state.status !== "playing") {
        throw inputError("after-end", this.#fed, input, "comes after the end");
      }
      if (!run.feed(input.kind, input.x, input.y)) {
        throw inputError("bad-input", this.#fed, input, "is not allowed by the rules");
      }
    }
    run.advance(Math.min(time, claim.time));
  }

  /** When the next tick or input comes, or else the end. */
  nextEvent(): number {
    const { inputs, claim } = this.#replay;
    return Math.min(this.run.state.due ?? Infinity, inputs[this.#fed]?.at ?? Infinity, claim.time);
  }

  bookmark(): Bookmark {
    return { state: structuredClone(this.run.state), fed: this.#fed };
  }
}
