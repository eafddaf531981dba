import type { Box, Point, Size } from "./geometry.ts";
import type { State } from "./rules.ts";
import type { Setup } from "./setup.ts";

/** The colours that a theme or a site owner sets. Each is the custom property `--arcade-<role>`. */
export type Role =
  "field" | "grid" | "wall" | "player" | "ball" | "hazard" | "goal" | `brick-${1 | 2 | 3 | 4 | 5}`;

export type Color = Role | `#${string}`;

/** What a view draws with, in logical pixels. Views never see a canvas, so they run anywhere. */
export interface Pen {
  /** How opaque the next shapes are, from 0 to 1. */
  alpha: number;
  /** A flat rectangle with rounded corners. */
  fill(box: Box, color: Color, radius?: number): void;
  /** A rectangle with a little depth. The classic theme draws it flat and square. */
  tile(box: Box, color: Color, radius?: number): void;
  /** SVG path data, drawn on a 24 × 24 grid that is fitted to the box. */
  icon(box: Box, color: Color, path: string): void;
}

/** The circumstances of one drawing. */
export interface Moment {
  /** The run's time, with the fraction that has passed since `state.time`. */
  now: number;
  /** Where the pointer is, if the rules have not heard of it yet. */
  pointer?: Point | undefined;
  /** The player uses a finger. */
  touch?: boolean | undefined;
}

/** A text's key and the number that goes with it. */
export type Readout = [label: string, value: number];

export interface View<S extends State = State> {
  size(state: S): Size;
  /** Draws what stands still in `area`. It is drawn again wherever the rules report something. */
  scenery(pen: Pen, state: S, area: Box): void;
  /** Draws what moves. */
  actors(pen: Pen, state: S, moment: Moment): void;
  /** Whether the picture changes between ticks. If not, no frames are asked for. */
  isMoving(state: S): boolean;
  /** Figures to show beside the score. */
  readouts?(state: S, setup: Setup): Readout[];
  /** The key of a text that the player should see now. */
  notice?(state: S): string | false;
}
