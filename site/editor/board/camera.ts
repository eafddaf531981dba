import { type Box, clamp, type Point, type Size } from "../../../src/core/geometry.ts";

const MARGIN = 10;
/** In CSS pixels: how large a fitted level's cells get, and a zoomed one's. */
const FITTED_CELL = 72;
const ZOOMED_CELL = 120;

/** Which part of a level shows. Points on the screen are CSS pixels from the board's corner. */
export class Camera {
  screen: Size = { width: 1, height: 1 };
  level: Size = { width: 1, height: 1 };
  cellWidth = 1;
  /** 1 shows the whole level. */
  zoom = 1;
  #centre: Point = { x: 0, y: 0 };

  get #fit(): number {
    const { screen, level } = this;
    const room = (length: number) => Math.max(1, length - MARGIN * 2);
    return Math.min(
      room(screen.width) / level.width,
      room(screen.height) / level.height,
      FITTED_CELL / this.cellWidth,
    );
  }

  /** CSS pixels per logical pixel. */
  get scale(): number {
    return this.#fit * this.zoom;
  }

  /** The logical area on the screen. A level that fits is centred, and a larger one never leaves. */
  get visible(): Box {
    const { scale } = this;
    const along = (axis: "x" | "y", side: keyof Size) => {
      const half = this.screen[side] / scale / 2;
      const reach = Math.max(0, this.level[side] / 2 + MARGIN / scale - half);
      return (
        this.level[side] / 2 +
        clamp(this.#centre[axis] - this.level[side] / 2, -reach, reach) -
        half
      );
    };
    return {
      x: along("x", "width"),
      y: along("y", "height"),
      width: this.screen.width / scale,
      height: this.screen.height / scale,
    };
  }

  toLevel({ x, y }: Point): Point {
    const { visible, scale } = this;
    return { x: visible.x + x / scale, y: visible.y + y / scale };
  }

  /** Zooms, and brings the logical point `held` to the screen point `at`. */
  hold(held: Point, at: Point, zoom = this.zoom): void {
    this.zoom = clamp(zoom, 1, Math.max(2, ZOOMED_CELL / this.cellWidth / this.#fit));
    const { scale, screen } = this;
    this.#centre = {
      x: held.x + (screen.width / 2 - at.x) / scale,
      y: held.y + (screen.height / 2 - at.y) / scale,
    };
  }

  zoomBy(
    factor: number,
    at: Point = { x: this.screen.width / 2, y: this.screen.height / 2 },
  ): void {
    this.hold(this.toLevel(at), at, this.zoom * factor);
  }

  /** Moves as little as it takes to show a box. */
  reveal(box: Box): void {
    const { visible } = this;
    const x = clamp(visible.x, box.x + box.width * 2 - visible.width, box.x - box.width);
    const y = clamp(visible.y, box.y + box.height * 2 - visible.height, box.y - box.height);
    this.hold({ x, y }, { x: 0, y: 0 });
  }
}
