import type { Box } from "./geometry.ts";
import type { Setup, Speed } from "./setup.ts";

/**
 * All that a player can do, on any device:
 *
 * - `start`: begin the run.
 * - `point`, `press`: the pointer moves to, or presses at, (x, y) in whole logical pixels.
 * - `release`: let go of the pointer and of every key.
 * - `steer`: the held directions are now (x, y), each -1, 0 or 1.
 * - `turn`: direction x (an index into `DIRECTIONS`) is pressed by player y (0 or 1).
 * - `act`: the action button, which serves a ball.
 * - `speed`: change to speed x (an index into `SPEEDS`).
 */
export type InputKind =
  "start" | "point" | "press" | "release" | "steer" | "turn" | "act" | "speed";

export interface Move {
  kind: InputKind;
  x: number;
  y: number;
}

export interface Input extends Move {
  at: number;
}

/** What every game's state holds. All of a state is plain JSON. */
export interface State {
  /** Rules end a run with `won` or `lost`, or call it off at no cost by going back to `ready`. */
  status: "ready" | "playing" | "won" | "lost";
  score: number;
  time: number;
  /** When `tick` must next run, or null while only an input can change anything. */
  due: number | null;
  /** Time in play, where it settles equal scores. */
  clock?: number;
  /** The slowest speed used, where the speed can change during a run. */
  slowest?: Speed;
}

/** Something that happened in a box on the field. Drawing and sound follow it; rules never do. */
export interface Happening extends Box {
  kind: "bounce" | "hit" | "break" | "gain" | "crash" | "change";
}

export type Report = (kind: Happening["kind"], where: Box) => void;

export interface Rules<S extends State = State> {
  speeds: readonly Speed[];
  /** The mode's own levels, as level text. A mode without this list takes no `level`. */
  levels?: readonly string[] | undefined;
  /** How many stages there are, where the rules make them instead of listing `levels`. */
  stages?: number;
  /** A score counts things unless it is milliseconds: `survived` (more is better) or `taken`. */
  scoring?: "survived" | "taken";
  /** The first state. Throws a `SetupError` for a set-up that it cannot play. */
  begin(setup: Setup): S;
  /** Applies a move. Returns false, with the state untouched, if the move means nothing now. */
  input(state: S, move: Move, report: Report): boolean;
  /** Runs at `state.due`, and sets the next `due`. */
  tick(state: S, report: Report): void;
  /** What the next run inherits from one that ended. `asked` is the owner's set-up. */
  carry?(ended: S, setup: Setup, asked: Setup): Partial<Setup>;
}

/** The text of the level that a set-up asks for. */
export const levelOf = (setup: Setup, levels: readonly string[]): string =>
  setup.level ?? levels[setup.stage - 1] ?? "";
