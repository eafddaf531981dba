import type { Color, View } from "../../core/view.ts";
import { drawFlagsAndTrail } from "../../games/maze/flags-and-trail.ts";
import { WALL } from "../../games/maze/level.ts";
import type { MazeState } from "../../games/maze/rules.ts";
import type { AddOn } from "../../shell/cabinet-types.ts";

/** Just above the games' own largest maze. More cells, drawn one by one, would hold the page up. */
const MOST_DRAWN_CELLS = 7000;

/** The name under which the painter keeps the walls' pattern among its colours. */
const WALLS = "#walls" satisfies Color;

/** A maze's walls, a pixel to each cell. */
function bitmapOf({ cells, columns, rows }: MazeState, color: string): OffscreenCanvas {
  const image = new ImageData(columns, rows);
  const { data } = image;
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] === WALL) data[cell * 4 + 3] = 255;

  const bitmap = new OffscreenCanvas(columns, rows);
  const context = bitmap.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, columns, rows);
  return bitmap;
}

/** Draws all the walls of a very large maze in one stroke, as a pattern. */
export const addOn: AddOn = (cabinet) => {
  const { painter } = cabinet.frame;
  const { context, wipe } = painter;
  const paints: Record<string, string | CanvasPattern> = painter.colors;
  let patterned: MazeState | undefined;

  const scenery: View<MazeState>["scenery"] = (pen, maze, area) => {
    if (patterned !== maze) {
      const bitmap = bitmapOf(maze, painter.colors.wall as string);
      const pattern = context.createPattern(bitmap, "no-repeat") as CanvasPattern;
      const cellPixels = context.canvas.width / maze.columns;
      pattern.setTransform({ a: cellPixels, d: cellPixels });
      // Sharp walls of one or two pixels would be uneven, or vanish.
      context.imageSmoothingEnabled = cellPixels < 2;
      paints[WALLS] = pattern;
      patterned = maze;
    }
    pen.fill(area, WALLS);
    drawFlagsAndTrail(pen, maze, area);
  };

  // The canvas's size and the colours are settled anew at each change.
  cabinet.on("change", () => (patterned = undefined));

  painter.wipe = (view, state, isMoving) => {
    const isHidden = cabinet.setup?.mode === "dark" && state.status !== "won";
    const isDense = (state as MazeState).cells.length > MOST_DRAWN_CELLS && !painter.closeUp;
    wipe(isDense && !isHidden ? { ...view, scenery } : view, state, isMoving);
  };
};
