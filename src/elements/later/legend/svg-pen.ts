import type { Color, Pen } from "../../../core/view.ts";
import { makeSvg } from "../../../shell/dom.ts";

/** Adds a square picture to `parent`, and returns a pen that draws in it as views do on the field. */
export function svgPen(parent: Element, side: number, colors: Record<string, string>): Pen {
  const svg = makeSvg(parent, "svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": true });
  const paint = (color: Color) => ({ fill: colors[color] ?? color, opacity: pen.alpha });
  const pen: Pen = {
    alpha: 1,
    fill: (box, color, rx = 0) => makeSvg(svg, "rect", { ...box, ...paint(color), rx }),
    tile: (box, color, radius) => pen.fill(box, color, radius),
    icon({ x, y, width, height }, color, d) {
      const transform = `translate(${x} ${y}) scale(${width / 24} ${height / 24})`;
      makeSvg(svg, "path", { d, transform, ...paint(color) });
    },
  };
  return pen;
}
