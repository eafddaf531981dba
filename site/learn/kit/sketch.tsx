import { around, type Box, type Point } from "../../../src/core/geometry.ts";
import { type Ink, rectOf, SvgPen, short, viewBoxOf } from "../../shared/svg-pen.tsx";

export type Stroke = "solid" | "dashed" | "thin";

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

/** A pen for the games' views, with the marks that a lesson draws over them. */
export class Sketch extends SvgPen {
  /** A hundredth of the picture's width, for marks that look alike at any zoom. */
  get unit(): number {
    return this.frame.width / 100;
  }

  /** A see-through patch of colour. */
  wash(area: Box, ink: Ink = "note", radius = 0): void {
    this.alpha = 0.22;
    this.fill(area, ink, radius);
    this.alpha = 1;
  }

  outline(area: Box, stroke: Stroke = "solid", ink: Ink = "note", radius = 0): void {
    const paint = this.paint("stroke", ink);
    this.shapes.push(<rect class={stroke} {...rectOf(area, radius)} {...paint} />);
  }

  line(points: Point[], stroke: Stroke = "solid", ink: Ink = "note"): void {
    const list = points.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
    this.shapes.push(<polyline class={stroke} points={list} {...this.paint("stroke", ink)} />);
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
      <text {...place} {...this.paint("fill", ink)}>
        {text}
      </text>,
    );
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
