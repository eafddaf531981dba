import type { VNode } from "preact";
import { type Box, overlap } from "../../src/core/geometry.ts";
import type { State } from "../../src/core/rules.ts";
import type { Color, Pen, View } from "../../src/core/view.ts";

/** A game's colours, and `note` for what is drawn over the game. */
export type Ink = Color | "note";

export const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

export const short = (length: number) => Math.round(length * 100) / 100;

export const rectOf = ({ x, y, width, height }: Box, radius: number) => ({
  x: short(x),
  y: short(y),
  width: short(Math.max(0, width)),
  height: short(Math.max(0, height)),
  rx: radius > 0 ? short(Math.max(0, Math.min(radius, width / 2, height / 2))) : undefined,
});

/** A `Pen` that makes SVG, so that the games' own views can draw at build time too. */
export class SvgPen implements Pen {
  alpha = 1;
  readonly shapes: VNode[] = [];
  /** The part of the field that the picture shows. */
  frame: Box = { x: 0, y: 0, width: 100, height: 100 };
  /** A role that has no colour here takes the page's custom property of its name. */
  colors: Record<string, string> = {};

  protected paint(property: "fill" | "stroke", ink: Ink) {
    const color = this.colors[ink] ?? (ink.startsWith("#") ? ink : `var(--${ink})`);
    return { [property]: color, opacity: this.alpha < 1 ? this.alpha : undefined };
  }

  // A view may take these three off the pen, so they are bound to it.
  fill = (area: Box, ink: Ink, radius = 0): void => {
    // A wall just outside the picture would show as a sliver at its edge.
    const seen = overlap(area, this.frame);
    if (seen.x <= 0 || seen.y <= 0) return;
    // Square cells meet without a seam.
    const edges = radius > 0 ? undefined : "crispEdges";
    this.shapes.push(
      <rect {...rectOf(area, radius)} {...this.paint("fill", ink)} shape-rendering={edges} />,
    );
  };

  tile = (area: Box, ink: Ink, radius = 0): void => {
    this.fill(area, ink, radius);
    this.fill(area, "#0004", radius);
    this.fill({ ...area, height: area.height - Math.min(4, area.height / 6) }, ink, radius);
  };

  icon = ({ x, y, width, height }: Box, ink: Ink, path: string): void => {
    const transform = `matrix(${width / 24} 0 0 ${height / 24} ${x} ${y})`;
    this.shapes.push(<path d={path} transform={transform} {...this.paint("fill", ink)} />);
  };

  /** Draws what stands still in a game. Without a `frame`, the picture is the whole field. */
  scenery<S extends State>(view: View<S>, state: S, frame?: Box): void {
    const { width, height } = view.size(state);
    this.frame = frame ?? { x: 0, y: 0, width, height };
    this.fill(this.frame, "field");
    view.scenery(this, state, this.frame);
  }

  game<S extends State>(view: View<S>, state: S, frame?: Box): void {
    this.scenery(view, state, frame);
    view.actors(this, state, { now: state.time });
  }
}
