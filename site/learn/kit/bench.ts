import { type Box, centreOf, clamp, type Point } from "../../../src/core/geometry.ts";
import { eachCellIn, type GridSize } from "../../../src/core/grid.ts";
import type { Word } from "../texts/en/words.ts";
import { Sketch } from "./sketch.tsx";

/**
 * A figure is one function. It asks the bench for the reader's settings, runs the real rules with
 * them, and draws the result. It is called afresh after every change, and keeps nothing.
 */
export type Figure = (bench: Bench, pen: Sketch) => void;

/** What the reader has changed so far, by the control's name. */
export type Settings = Partial<Record<string, unknown>>;

export interface Slider {
  name: Word;
  value: number;
  from: number;
  to: number;
  step: number;
}

export interface Timeline extends Slider {
  /** How far playing moves the value in a second. */
  perSecond: number;
  seek(value: number): void;
}

export interface Choice {
  name: Word;
  value: Word;
  options: readonly Word[];
}

export interface Handle {
  name: Word;
  at: Point;
  /** The position as it is read out. */
  value: Point;
  bounds: Box;
  nudge(across: number, down: number): void;
  moveTo(point: Point): void;
  /** A cursor marks a cell. It is not dragged: a tap on any cell, or Enter, changes that cell. */
  cursor?: { cell: Box; press(): void };
}

export type Tone = "good" | "bad" | "plain";

/** Gathers a figure's controls and findings, and answers with each control's present value. */
export class Bench {
  readonly pen = new Sketch();
  readonly sliders: Slider[] = [];
  readonly choices: Choice[] = [];
  readonly handles: Handle[] = [];
  readonly buttons: { name: Word; press(): void }[] = [];
  readonly facts: [name: Word, value: number | string][] = [];
  time?: Timeline;
  verdict?: [text: Word, tone: Tone];
  /** The working, as lines of code. */
  working: string[] = [];

  readonly #settings: Settings;
  readonly change: (settings: Settings) => void;

  constructor(figure: Figure, settings: Settings, change: (settings: Settings) => void) {
    this.#settings = settings;
    this.change = change;
    figure(this, this.pen);
  }

  /** A setting that has no control of its own. */
  recall<T>(name: string, start: T): T {
    return (this.#settings[name] as T | undefined) ?? start;
  }

  slider(name: Word, { from = 0, to = 100, start = 0, step = 1 }): number {
    const value = clamp(this.recall(name, start), from, to);
    this.sliders.push({ name, value, from, to, step });
    return value;
  }

  /** A slider that can also be stepped and played. Unless told, it starts at its end. */
  timeline(name: Word, { from = 0, to = 100, start = Infinity, step = 1, perSecond = 4 }): number {
    const value = clamp(this.recall(name, start), from, to);
    // One that is left at its end stays there, however far another control moves that end.
    const seek = (next: number) => this.change({ [name]: next >= to ? Infinity : next });
    this.time = { name, value, from, to, step, perSecond, seek };
    return value;
  }

  choice<T extends Word>(name: Word, options: readonly [T, ...T[]], start = options[0]): T {
    const value = this.recall(name, start);
    this.choices.push({ name, value, options });
    return value;
  }

  button(name: Word, press: () => void): void {
    this.buttons.push({ name, press });
  }

  /** A point to drag within `bounds`. An arrow key moves it by `stride`; it rests on whole `grain`s. */
  handle(name: Word, start: Point, bounds: Box, { stride = 1, grain = 1 } = {}): Point {
    const fit = (value: number, low: number, length: number) =>
      low + clamp(Math.round((value - low) / grain) * grain, 0, length);
    const at = this.recall(name, start);
    const moveTo = ({ x, y }: Point) =>
      this.change({
        [name]: { x: fit(x, bounds.x, bounds.width), y: fit(y, bounds.y, bounds.height) },
      });
    const nudge = (across: number, down: number) =>
      moveTo({ x: at.x + across * stride, y: at.y + down * stride });
    this.handles.push({ name, at, value: at, bounds, moveTo, nudge });
    return at;
  }

  /** Lets the reader pick cells of a grid whose cell 0 is `first`. `edit` says what that changes. */
  cursor(grid: GridSize, first: Box, edit: (cell: number) => Settings): void {
    const { columns, rows } = grid;
    const fit = ({ x, y }: Point) => ({ x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) });
    const value = fit(this.recall("cell", { x: 2, y: 1 }));
    const cell = { ...first, x: value.x * first.width, y: value.y * first.height };
    const pick = (index: number) =>
      this.change({ ...edit(index), cell: { x: index % columns, y: Math.floor(index / columns) } });
    const press = () => pick(value.y * columns + value.x);
    this.handles.push({
      name: "cell",
      at: centreOf(cell),
      value,
      bounds: { x: 0, y: 0, width: columns - 1, height: rows - 1 },
      cursor: { cell, press },
      nudge: (across, down) =>
        this.change({ cell: fit({ x: value.x + across, y: value.y + down }) }),
      moveTo: (point) => eachCellIn(grid, first, { ...point, width: 0, height: 0 }, pick),
    });
    this.button("changeCell", press);
  }

  /** A list that buttons add to, and that a timeline goes back through. Returns it up to there. */
  history<T extends Word>(
    name: Word,
    options: readonly T[],
    start: T[],
    isOver?: (past: T[]) => boolean,
  ): T[] {
    const all = this.recall("history", start);
    const past = all.slice(0, this.timeline(name, { to: all.length, perSecond: 3 }));
    for (const option of options) {
      this.button(option, () => {
        // After a last entry that ended everything, the new one takes its place.
        const history = [...(isOver?.(past) ? past.slice(0, -1) : past), option];
        this.change({ history, [name]: history.length });
      });
    }
    return past;
  }

  fact(name: Word, value: number | string): void {
    this.facts.push([name, value]);
  }

  say(text: Word, tone: Tone = "plain"): void {
    this.verdict = [text, tone];
  }
}
