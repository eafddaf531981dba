import { clamp, type Point } from "../../core/geometry.ts";
import { type MazeState, middleOf } from "../../games/maze/rules.ts";
import type { AddOn } from "../../shell/cabinet-types.ts";

/** In CSS pixels: cells below the first are too small for a finger, and are enlarged to the second. */
const SMALLEST = 32;
const ENLARGED = 52;

/** In a fine maze a finger drags the marker from anywhere, and the view follows it, enlarged. */
export const addOn: AddOn = (cabinet) => {
  const { frame } = cabinet;
  const { painter } = frame;
  const mazeOf = (play = cabinet.play) => play?.run.state as MazeState | undefined;

  function follow() {
    const maze = mazeOf();
    const zoom = maze && cabinet.status === "playing" && cabinet.isTouch ? painter.camera.zoom : 1;
    const along = (middle: number, cells: number) => {
      const length = cells * (maze?.side ?? 0);
      return clamp(middle - length / zoom / 2, 0, length - length / zoom);
    };
    const x = maze ? along(maze.marker.x, maze.columns) : 0;
    const y = maze ? along(maze.marker.y, maze.rows) : 0;
    const { camera } = painter;
    if (x !== camera.x || y !== camera.y || zoom !== camera.zoom) painter.forget();
    painter.camera = { x, y, zoom };
  }

  cabinet.reach = (point) => {
    const maze = mazeOf(cabinet.next);
    const scale = frame.scale();
    if (!maze || maze.side * scale >= SMALLEST || cabinet.status === "won") return;

    const targets =
      maze.goal === null ? maze.flags.flat().map((cell) => middleOf(maze, cell)) : [maze.marker];
    const distance = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y) * scale;
    const [nearest = maze.marker] = targets.sort((a, b) => distance(a) - distance(b));
    // Out of play a finger must land near its target, so that the page still scrolls elsewhere.
    if (cabinet.status !== "playing" && distance(nearest) > SMALLEST) return;
    painter.camera.zoom = ENLARGED / (maze.side * scale);
    painter.forget();
    return nearest;
  };

  cabinet.on("aim", follow);
};
