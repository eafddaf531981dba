import { type Box, clamp, inset } from "../core/geometry.ts";
import type { State } from "../core/rules.ts";
import type { Color, Pen, View } from "../core/view.ts";

/** Past this many patches, it is cheaper to draw everything. */
const MAX_PATCHES = 300;

/** Draws as little as it can: each frame mends the scenery only where something was, or changed. */
export function createPainter(canvas: HTMLCanvasElement) {
  // Desynchronised, a frame skips the page's own paint, which is a third of its cost.
  const context = canvas.getContext("2d", {
    alpha: false,
    desynchronized: true,
  }) as CanvasRenderingContext2D;
  let patches: Box[] = [];
  let drawn: State | undefined;
  let scale = 1;
  /** Still things have their edges on whole device pixels; moving things glide between them. */
  let isCrisp = true;

  const toDevice = (length: number) => (isCrisp ? Math.round(length * scale) : length * scale);

  /** Picks up a colour, and returns the box in device pixels. */
  function begin(box: Box, color: Color) {
    const { camera, colors } = painter;
    const x = toDevice(box.x - camera.x);
    const y = toDevice(box.y - camera.y);
    patches.push(box);
    context.fillStyle = colors[color] ?? color;
    context.globalAlpha = pen.alpha;
    return [
      x,
      y,
      toDevice(box.x + box.width - camera.x) - x,
      toDevice(box.y + box.height - camera.y) - y,
    ] as const;
  }

  const pen: Pen = {
    alpha: 1,
    fill(box, color, radius = 0) {
      const area = begin(box, color);
      context.beginPath();
      // WebKit draws a square if the corners are too large to fit.
      context.roundRect(...area, clamp(Math.min(area[2], area[3]) / 2, 0, radius * scale));
      context.fill();
    },
    tile(box, color, radius) {
      if (painter.isFlat) return pen.fill(box, color);
      // Shade it all, then put the face back over all but a lip at the bottom.
      pen.fill(box, color, radius);
      pen.fill(box, "#0004", radius);
      pen.fill({ ...box, height: box.height - Math.min(4, box.height / 6) }, color, radius);
      patches.length -= 2;
    },
    icon(box, color, path) {
      const [x, y, width, height] = begin(box, color);
      context.setTransform(width / 24, 0, 0, height / 24, x, y);
      context.fill(new Path2D(path));
      context.resetTransform();
    },
  };

  const painter = {
    colors: {} as Record<string, string>,
    isFlat: false,
    /** The logical point at the canvas's corner, and how much the field is enlarged. */
    camera: { x: 0, y: 0, zoom: 1 },

    /** Has everything drawn afresh. */
    forget() {
      drawn = undefined;
    },

    /** Has the scenery in this area drawn again. */
    touch(area: Box) {
      patches.push(area);
    },

    /** Wipes the last frame's actors, and returns the pen for the new ones. */
    clear(view: View, state: State, isMoving: boolean): Pen {
      const size = view.size(state);
      const stale =
        state === drawn && patches.length < MAX_PATCHES
          ? patches
          : [{ ...painter.camera, ...size }];
      scale = (canvas.width / size.width) * painter.camera.zoom;
      drawn = state;
      patches = [];
      isCrisp = true;
      for (const patch of stale) {
        const area = inset(patch, -2 / scale);
        pen.fill(area, "field");
        context.save();
        context.clip();
        view.scenery(pen, state, area);
        context.restore();
      }
      patches = [];
      isCrisp = !isMoving;
      return pen;
    },
  };
  return painter;
}
