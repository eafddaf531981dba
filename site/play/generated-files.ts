// Each cabinet's poster: its demo, drawn by the game's own view into an SVG file.
import type { Box } from "../../src/core/geometry.ts";
import type { Color, Pen } from "../../src/core/view.ts";
import { GAME_NAMES, type GameName } from "../../src/games/list.ts";
import type { Files } from "../shared/page.ts";
import { beginDemo, SCREEN_COLORS } from "./front/demo.ts";

const short = (number: number) => Number(number.toFixed(2));

async function drawPoster(game: GameName): Promise<string> {
  const { view, run } = await beginDemo(game);
  const shapes: string[] = [];
  const paint = (color: Color) =>
    `fill="${SCREEN_COLORS[color] ?? color}"${pen.alpha < 1 ? ` opacity="${pen.alpha}"` : ""}`;

  const pen: Pen = {
    alpha: 1,
    fill({ x, y, width, height }: Box, color, radius = 0) {
      const box = Object.entries({
        x,
        y,
        width,
        height,
        rx: Math.min(radius, width / 2, height / 2),
      });
      const sizes = box.map(([name, size]) => `${name}="${short(size)}"`).join(" ");
      // Without this, seams would show between the cells of a wall.
      shapes.push(
        `<rect ${sizes} ${paint(color)}${radius ? "" : ' shape-rendering="crispEdges"'}/>`,
      );
    },
    tile(box, color, radius) {
      pen.fill(box, color, radius);
      pen.fill(box, "#0004", radius);
      pen.fill({ ...box, height: box.height - Math.min(4, box.height / 6) }, color, radius);
    },
    icon({ x, y, width, height }, color, path) {
      const matrix = [width / 24, 0, 0, height / 24, x, y].map(short).join(" ");
      shapes.push(`<path transform="matrix(${matrix})" d="${path}" ${paint(color)}/>`);
    },
  };

  const field = { x: 0, y: 0, ...view.size(run.state) };
  pen.fill(field, "field");
  view.scenery(pen, run.state, field);
  view.actors(pen, run.state, { now: run.state.time });
  const size = `width="${field.width}" height="${field.height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${field.width} ${field.height}"><svg ${size}>${shapes.join("")}</svg></svg>`;
}

export const files: Files = () =>
  Promise.all(
    GAME_NAMES.map(
      async (game): Promise<[string, string]> => [`posters/${game}.svg`, await drawPoster(game)],
    ),
  );
