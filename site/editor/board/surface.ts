import { clamp, type Point } from "../../../src/core/geometry.ts";
import type { Verdict } from "../../../src/levels/verdicts/verdict.ts";
import type { Choice, Kit, Stroke } from "../kits/kit.ts";
import { isInside, type Picture } from "../picture.ts";
import { Camera } from "./camera.ts";
import { ACCENT, createEasel, sizeOf } from "./easel.ts";
import { boxAt, drawFrame } from "./marks.ts";

export interface Work {
  kit: Kit;
  picture: Picture;
  choice: Choice;
  verdict: Verdict | undefined;
  /** The Escape block to frame. */
  chosen: number;
  /** Hears each finished stroke. */
  onEdit(picture: Picture): void;
  onCursor(cell: Point): void;
}

/** The drawing surface: a camera, a cursor and the stroke under way, whatever device drives them. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly camera = new Camera();
  cursor: Point = { x: 0, y: 0 };
  isCursorShown = false;
  work: Work;
  readonly #draw: ReturnType<typeof createEasel>;
  #stroke: Stroke | undefined;
  #preview: Picture | undefined;
  #request = 0;
  #hasSize = false;

  constructor(canvas: HTMLCanvasElement, work: Work) {
    this.canvas = canvas;
    this.work = work;
    this.#draw = createEasel(canvas);
  }

  get isDrawing(): boolean {
    return Boolean(this.#stroke);
  }

  update(work: Work): void {
    // A stroke belongs to the picture that it began on.
    if (work.picture !== this.work.picture) this.cancel();
    const level = sizeOf(work.kit, work.picture);
    const { camera } = this;
    if (level.width !== camera.level.width || level.height !== camera.level.height) camera.zoom = 1;
    camera.level = level;
    camera.cellWidth = work.kit.cell.width;
    this.work = work;
    this.cursor = this.within(this.cursor);
    this.redraw();
  }

  within({ x, y }: Point): Point {
    const { columns, rows } = this.work.picture;
    return { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
  }

  cellAt(onScreen: Point): Point {
    const { x, y } = this.camera.toLevel(onScreen);
    const { cell } = this.work.kit;
    return { x: Math.floor(x / cell.width), y: Math.floor(y / cell.height) };
  }

  /** Begins a stroke at the cursor. `isRubbing` takes the eraser in place of what is in hand. */
  begin(isRubbing = false): void {
    const { kit, picture, choice } = this.work;
    const eraser: Choice = picture.blocks
      ? { ...choice, tool: "erase" }
      : { ...choice, brush: { sign: kit.blank, layer: choice.brush.layer } };
    if (choice.tool === "hand" || !isInside(picture, this.cursor)) return;
    this.#stroke = kit.stroke(picture, this.cursor, isRubbing ? eraser : choice);
    this.#preview = this.#stroke(this.cursor);
    this.redraw();
  }

  moveTo(cell: Point): void {
    if (cell.x === this.cursor.x && cell.y === this.cursor.y) return;
    this.cursor = cell;
    if (this.#stroke) this.#preview = this.#stroke(cell);
    this.redraw();
  }

  finish(): void {
    const picture = this.#preview;
    this.cancel();
    if (picture) this.work.onEdit(picture);
  }

  cancel(): void {
    this.#stroke = undefined;
    this.#preview = undefined;
    this.redraw();
  }

  zoomBy(factor: number, at?: Point): void {
    this.camera.zoomBy(factor, at);
    this.redraw();
  }

  /** Asks for one frame. Nothing runs while nothing changes. */
  redraw(): void {
    if (this.#hasSize) this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  /** Follows the canvas's size on the page. */
  fit(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.camera.screen = { width, height };
    this.#hasSize = true;
    this.redraw();
  }

  /** A new size wipes the canvas, so it gets one only just before it is painted. */
  #resize(): void {
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(this.camera.screen[side] * devicePixelRatio);
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
  }

  #paint(): void {
    this.#request = 0;
    this.#resize();
    const { camera, cursor } = this;
    const { kit, verdict, chosen, choice } = this.work;
    const picture = this.#preview ?? this.work.picture;
    const pen = this.#draw({
      kit,
      picture,
      visible: camera.visible,
      hasGrid: true,
      verdict: this.#preview ? undefined : verdict,
    });
    const pixel = 1 / camera.scale;
    const { width, height } = camera.level;
    if (choice.mirrors.includes("x"))
      pen.fill({ x: width / 2 - pixel, y: 0, width: pixel * 2, height }, ACCENT);
    if (choice.mirrors.includes("y"))
      pen.fill({ x: 0, y: height / 2 - pixel, width, height: pixel * 2 }, ACCENT);
    const block = picture.blocks?.[picture.chosen ?? chosen];
    if (block) drawFrame(pen, block, ACCENT, pixel);
    if (this.isCursorShown && isInside(picture, cursor))
      drawFrame(pen, boxAt(kit, cursor), ACCENT, pixel);
  }
}
