import type { VNode } from "preact";
import { around, type Box, overlap, type Point } from "../../../src/core/geometry.ts";
import type { State } from "../../../src/core/rules.ts";
import type { Color, Pen, View } from "../../../src/core/view.ts";

/** A game's colours, and `note` for what a lesson draws over the game. */
export type Ink = Color | "note";

export type Stroke = "solid" | "dashed" | "thin";

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

export const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

const paintOf = (ink: Ink) => (ink.startsWith("#") ? ink : `var(--${ink})`);

const short = (length: number) => Math.round(length * 100) / 100;

const attributesOf = ({ x, y, width, height }: Box, radius: number) => ({
  x: short(x),
  y: short(y),
  width: short(Math.max(0, width)),
  height: short(Math.max(0, height)),
  rx: radius > 0 ? short(Math.max(0, Math.min(radius, width / 2, height / 2))) : undefined,
});

/** A `Pen` that makes SVG, so that the games' own views draw the figures, at build time too. */
export class Sketch implements Pen {
  alpha = 1;
  readonly shapes: VNode[] = [];
  /** The part of the field that the picture shows. */
  frame = box(0, 0, 100, 100);

  /** A hundredth of the picture's width, for marks that look alike at any zoom. */
  get unit(): number {
    return this.frame.width / 100;
  }

  #paint(property: "fill" | "stroke", ink: Ink) {
    return { [property]: paintOf(ink), opacity: this.alpha < 1 ? this.alpha : undefined };
  }

  // A view may take these three off the pen, so they are bound to it.
  fill = (area: Box, ink: Ink, radius = 0): void => {
    // A wall just outside the picture would show as a sliver at its edge.
    const seen = overlap(area, this.frame);
    if (seen.x <= 0 || seen.y <= 0) return;
    this.shapes.push(<rect {...attributesOf(area, radius)} {...this.#paint("fill", ink)} />);
  };

  tile = (area: Box, ink: Ink, radius = 0): void => {
    this.fill(area, ink, radius);
    this.fill(area, "#0004", radius);
    this.fill({ ...area, height: area.height - Math.min(4, area.height / 6) }, ink, radius);
  };

  icon = ({ x, y, width, height }: Box, ink: Ink, path: string): void => {
    const transform = `matrix(${width / 24} 0 0 ${height / 24} ${x} ${y})`;
    this.shapes.push(<path d={path} transform={transform} {...this.#paint("fill", ink)} />);
  };

  /** A see-through patch of colour. */
  wash(area: Box, ink: Ink = "note", radius = 0): void {
    this.alpha = 0.22;
    this.fill(area, ink, radius);
    this.alpha = 1;
  }

  outline(area: Box, stroke: Stroke = "solid", ink: Ink = "note", radius = 0): void {
    const paint = this.#paint("stroke", ink);
    this.shapes.push(<rect class={stroke} {...attributesOf(area, radius)} {...paint} />);
  }

  line(points: Point[], stroke: Stroke = "solid", ink: Ink = "note"): void {
    const list = points.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
    this.shapes.push(<polyline class={stroke} points={list} {...this.#paint("stroke", ink)} />);
  }

  /** A line with a head at its last point. */
  arrow(points: Point[], stroke: Stroke = "solid", ink: Ink = "note"): void {
    this.line(points, stroke, ink);
    const tip = points.at(-1);
    const from = points.findLast(({ x, y }) => x !== tip?.x || y !== tip.y);
    if (!tip || !from) return;
    const back = Math.atan2(from.y - tip.y, from.x - tip.x);
    const barb = (turn: number) => ({
      x: tip.x + Math.cos(back + turn) * this.unit * 2,
      y: tip.y + Math.sin(back + turn) * this.unit * 2,
    });
    this.line([barb(-0.5), tip, barb(0.5)], "solid", ink);
  }

  dot(at: Point, ink: Ink = "note", radius = this.unit * 0.6): void {
    this.fill(around(at, radius), ink, radius);
  }

  /** Digits and signs only: words belong beside the picture, where they are translated and read out. */
  label({ x, y }: Point, text: string | number, ink: Ink = "ball", size = this.unit * 3.8): void {
    const place = { x: short(x), y: short(y + size * 0.35), "font-size": short(size) };
    this.shapes.push(
      <text {...place} {...this.#paint("fill", ink)}>
        {text}
      </text>,
    );
  }

  /** Draws what stands still in a game. Without a `frame`, the picture is the whole field. */
  scenery<S extends State>(view: View<S>, state: S, frame?: Box): void {
    const { width, height } = view.size(state);
    this.frame = frame ?? box(0, 0, width, height);
    this.fill(this.frame, "field");
    view.scenery(this, state, this.frame);
  }

  game<S extends State>(view: View<S>, state: S, frame?: Box): void {
    this.scenery(view, state, frame);
    view.actors(this, state, { now: state.time });
  }

  /** Starts a picture that shows no game. */
  paper(frame: Box): void {
    this.frame = frame;
    this.fill(frame, "field");
  }

  /** Draws a picture of its own, fitted into `area`. */
  inset(area: Box, draw: (pen: Sketch) => void): void {
    const inner = new Sketch();
    draw(inner);
    this.shapes.push(
      <svg {...area} viewBox={viewBoxOf(inner.frame)} aria-hidden="true">
        {inner.shapes}
      </svg>,
    );
  }
}
