import { type Box, clamp, inset, touches, union } from "../core/geometry.ts";
import type { State } from "../core/rules.ts";
import type { Color, Pen, View } from "../core/view.ts";

/** Past this many patches, it is cheaper to draw everything. */
const MAX_PATCHES = 300;

/** An arc stops at a full turn, however many more radians it is given. */
const PAST_A_TURN = 7;

/** Draws as little as it can: each frame mends the scenery only where something was, or changed. */
export function createPainter(canvas: HTMLCanvasElement) {
  // Desynchronised, the canvas goes to the screen by itself, without the page's own paint.
  const context = canvas.getContext("2d", {
    alpha: false,
    desynchronized: true,
  }) as CanvasRenderingContext2D;
  let patches: Box[] = [];
  /** The patch whose scenery is being drawn. */
  let mending: Box | undefined;
  /** That patch's pixels, until the canvas is clipped to them. */
  let unclipped: [x: number, y: number, width: number, height: number] | undefined;
  let drawn: State | undefined;
  let visible: Box;
  let scale = 1;
  /** Still things have their edges on whole device pixels; moving things glide between them. */
  let isCrisp = true;

  const toDevice = (length: number) => (isCrisp ? Math.round(length * scale) : length * scale);

  function clipToPatch() {
    if (!unclipped) return;
    context.save();
    context.beginPath();
    context.rect(...unclipped);
    context.clip();
    unclipped = undefined;
  }

  /** Fills a box whose outline is the radius of its corners, or SVG path data. */
  function fill(box: Box, color: Color, outline: number | string = 0) {
    if (!mending) painter.touch(box);
    else if (!touches(box, mending)) return;
    else if (outline) clipToPatch();
    // Clipping is slow, so a square box is cut to the patch instead.
    const limit = (!outline && mending) || box;
    const x = toDevice(Math.max(box.x, limit.x) - visible.x);
    const y = toDevice(Math.max(box.y, limit.y) - visible.y);
    const width = toDevice(Math.min(box.x + box.width, limit.x + limit.width) - visible.x) - x;
    const height = toDevice(Math.min(box.y + box.height, limit.y + limit.height) - visible.y) - y;
    if (box === mending) unclipped = [x, y, width, height];
    context.fillStyle = painter.colors[color] ?? color;
    context.globalAlpha = pen.alpha;
    if (!outline) context.fillRect(x, y, width, height);
    else if (typeof outline === "string") {
      context.setTransform(width / 24, 0, 0, height / 24, x, y);
      context.fill(new Path2D(outline));
      context.resetTransform();
    } else {
      // WebKit draws a square if the corners are too large to fit.
      const radius = clamp(Math.min(width, height) / 2, 0, outline * scale);
      context.beginPath();
      // An arc is drawn much faster than the same circle as a rounded box.
      if (width + height < radius * 4.01)
        context.arc(x + radius, y + radius, radius, 0, PAST_A_TURN);
      else context.roundRect(x, y, width, height, radius);
      context.fill();
    }
  }

  const pen: Pen = {
    alpha: 1,
    fill,
    icon: fill,
    tile(box, color, radius) {
      // Shade it all, then put the face back over all but a lip at the bottom.
      fill(box, color, radius);
      fill(box, "#0004", radius);
      fill({ ...box, height: box.height - Math.min(4, box.height / 6) }, color, radius);
    },
  };

  const painter = {
    context,
    colors: {} as Record<string, string>,
    pen,
    /** The part of the field that fills the canvas, if not all of it. */
    closeUp: undefined as Box | undefined,

    /** Has everything drawn afresh. */
    forget() {
      drawn = undefined;
    },

    /** Has the scenery in this area drawn again. The parts of one figure make one patch. */
    touch(area: Box) {
      const last = patches.at(-1);
      patches.push(last && touches(last, area) ? union(area, patches.pop() as Box) : area);
    },

    /** Wipes the last frame's actors. */
    wipe(view: View, state: State, isMoving: boolean) {
      visible = painter.closeUp ?? { x: 0, y: 0, ...view.size(state) };
      scale = canvas.width / visible.width;
      isCrisp = true;
      for (const patch of state === drawn && patches.length < MAX_PATCHES ? patches : [visible]) {
        mending = inset(patch, -2 / scale);
        fill(mending, "field");
        // A copy, so that a view which fills its whole area is not taken for a new patch.
        view.scenery(pen, state, { ...mending });
        context.restore();
      }
      drawn = state;
      patches = [];
      mending = undefined;
      isCrisp = !isMoving;
    },
  };
  return painter;
}
