import type { Happening, Input, InputKind, Report, Rules, State } from "./rules.ts";
import type { Setup } from "./setup.ts";

/**
 * One run of a game: a set-up, the inputs so far, and the state that they lead to.
 * Live play, replays, bots and tests all drive the rules through this class.
 */
export class Run<S extends State = State> {
  readonly rules: Rules<S>;
  readonly setup: Setup;
  readonly inputs: Input[] = [];
  readonly state: S;
  /** Hears what the rules report. */
  listener?: ((happening: Happening) => void) | undefined;

  readonly #report: Report = (kind, where) => this.listener?.({ ...where, kind });

  constructor(rules: Rules<S>, setup: Setup) {
    this.rules = rules;
    this.setup = setup;
    this.state = rules.begin(setup);
  }

  /** Runs every tick that is due up to `time`. Time stands still before the start and after the end. */
  advance(time: number): void {
    const { state } = this;
    while (state.status === "playing" && state.time < time) {
      state.time = Math.min(time, state.due ?? time);
      if (state.time === state.due) this.rules.tick(state, this.#report);
    }
  }

  /** Offers the rules a move at the present time. Only a move that they take is kept. */
  feed(kind: InputKind, x = 0, y = 0): boolean {
    const { state } = this;
    const before = state.status;
    if (before !== "playing" && this.inputs.length) return false;

    const input = { at: state.time, kind, x, y };
    state.status = "playing";
    const taken =
      kind === "start" ? before === "ready" : this.rules.input(state, input, this.#report);
    if (taken) this.inputs.push(input);
    else state.status = before;
    return taken;
  }
}
