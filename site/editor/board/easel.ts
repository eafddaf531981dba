import { type Box, inset, overlap, type Size } from "../../../src/core/geometry.ts";
import type { State } from "../../../src/core/rules.ts";
import type { Color, Pen, View } from "../../../src/core/view.ts";
import type { Verdict } from "../../../src/levels/verdicts/verdict.ts";
import { createPainter } from "../../../src/shell/painter.ts";
import type { Kit } from "../kits/kit.ts";
import type { Picture } from "../picture.ts";
import { pageColors } from "./colors.ts";
import { drawVerdict } from "./marks.ts";

/** With more cells than this in sight, each is one pixel of a bitmap, which keeps a frame short. */
const MOST_DRAWN_CELLS = 4500;

/** The page's own colours, which a pen takes as it takes a role. */
export const [SURFACE, LINE, ACCENT] = ["surface", "line", "accent"] as unknown as [
  Color,
  Color,
  Color,
];

export const sizeOf = ({ cell }: Kit, { columns, rows }: Picture): Size => ({
  width: columns * cell.width,
  height: rows * cell.height,
});

export interface Scene {
  kit: Kit;
  picture: Picture;
  /** The logical area that fills the canvas. */
  visible: Box;
  verdict?: Verdict | undefined;
  hasGrid?: boolean;
}

/** A CSS colour as the four bytes of a pixel. */
function pixelOf(context: OffscreenCanvasRenderingContext2D, color: string): number {
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

function bitmapOf({ kit, picture, verdict }: Scene): OffscreenCanvas {
  const {
    columns,
    rows,
    layers: [cells = []],
  } = picture;
  const bitmap = new OffscreenCanvas(columns, rows);
  const context = bitmap.getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const pixel = (color: Color) => pixelOf(context, pageColors()[color] ?? color);
  const bySign = new Uint32Array(128).fill(pixel("field"));
  for (const [sign, color] of Object.entries(kit.colors ?? {}))
    bySign[sign.charCodeAt(0)] = pixel(color);

  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++)
    pixels[cell] = bySign[cells[cell]?.charCodeAt(0) ?? 0] ?? 0;
  const [route, trouble] = [pixel("player"), pixel("hazard")];
  for (const cell of verdict?.route?.slice(1, -1) ?? []) pixels[cell] = route;
  for (const cell of (verdict?.fault ?? verdict?.advice)?.cells ?? []) pixels[cell] = trouble;
  context.putImageData(image, 0, 0);
  return bitmap;
}

function drawGrid(pen: Pen, { kit: { cell }, picture }: Scene, level: Box, pixel: number): void {
  pen.alpha = 0.45;
  for (let column = 1; column < picture.columns; column++) {
    pen.fill({ ...level, x: column * cell.width, width: pixel }, LINE);
  }
  for (let row = 1; row < picture.rows; row++) {
    pen.fill({ ...level, y: row * cell.height, height: pixel }, LINE);
  }
  pen.alpha = 1;
}

/** Draws levels on a canvas with the games' own painter. Returns the pen, for drawing more on top. */
export function createEasel(canvas: HTMLCanvasElement): (scene: Scene) => Pen {
  const painter = createPainter(canvas);
  const { context, pen } = painter;

  return (scene) => {
    const { kit, picture, visible, verdict } = scene;
    const level = { x: 0, y: 0, ...sizeOf(kit, picture) };
    const scale = canvas.width / visible.width;
    const backdrop: View = {
      size: () => visible,
      scenery() {},
      actors() {},
      isMoving: () => false,
    };
    painter.colors = pageColors();
    painter.closeUp = visible;
    painter.wipe(backdrop, {} as State, false);
    pen.fill(inset(visible, -1 / scale), SURFACE);
    pen.fill(level, "field");

    const seen = overlap(level, visible);
    const isBitmap =
      kit.colors && (seen.x / kit.cell.width) * (seen.y / kit.cell.height) > MOST_DRAWN_CELLS;
    if (isBitmap) {
      context.imageSmoothingEnabled = kit.cell.height * scale < 2;
      context.drawImage(
        bitmapOf(scene),
        -visible.x * scale,
        -visible.y * scale,
        level.width * scale,
        level.height * scale,
      );
    } else {
      kit.draw(pen, picture, visible);
      if (scene.hasGrid && picture.layers.length) drawGrid(pen, scene, level, 1 / scale);
    }
    if (verdict)
      drawVerdict(pen, scene, verdict, {
        isBitmap: Boolean(isBitmap),
        pixel: devicePixelRatio / scale,
      });
    return pen;
  };
}
