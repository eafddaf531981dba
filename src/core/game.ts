import type { Rules, State } from "./rules.ts";
import type { View } from "./view.ts";

/** A text, or its plural forms. `{n}` stands for the number. */
export type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Texts = Record<string, Text>;

/** One way to play a game. */
export interface Mode<S extends State = State> {
  rules: Rules<S>;
  view: View<S>;
  /** English texts: at least `title` and `hint`. */
  texts: Texts;
  /** All of the mode's levels, where `rules.levels` holds only what a first round needs. */
  pack?(): Promise<readonly string[]>;
  /** With two, the letter keys and a second gamepad are the second player's. */
  players?: 2;
}

export interface Game {
  /** The tag is `arcade-<name>`. */
  name: string;
  /** Each mode's loader. `classic` is the default. */
  modes: { classic(): Mode } & Record<string, () => Mode | Promise<Mode>>;
  /**
   * Where a run begins on the field itself, messages stay off the field.
   * With `grab`, no button or key other than a direction starts or resumes it.
   */
  startsBy?: "hover" | "grab";
}
