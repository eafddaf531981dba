import { type Box, clamp, type Point } from "../../core/geometry.ts";
import { type MazeState, middleOf } from "../../games/maze/rules.ts";
import type { AddOn } from "../../shell/cabinet-types.ts";
import { scaleOf } from "../../shell/scale.ts";

/** In CSS pixels: cells below the first are too small for a finger, and are enlarged to the second. */
const SMALLEST = 32;
const ENLARGED = 52;

/** The part of a maze that is seen at this zoom. */
function aroundMarker({ marker, side, columns, rows }: MazeState, zoom: number): Box {
  const width = (columns * side) / zoom;
  const height = (rows * side) / zoom;
  return {
    x: clamp(marker.x - width / 2, 0, columns * side - width),
    y: clamp(marker.y - height / 2, 0, rows * side - height),
    width,
    height,
  };
}

/** In a fine maze a finger drags the marker from anywhere, and the view follows it, enlarged. */
export const addOn: AddOn = (cabinet) => {
  const { frame } = cabinet;
  const { painter } = frame;
  const mazeOf = (play = cabinet.play) => play?.run.state as MazeState | undefined;
  const { locator } = frame;
  let zoom = 1;

  // Enlarged, the same move of a finger goes less far.
  frame.locator = () => {
    const locate = locator();
    return (event) => {
      const { x, y } = locate(event);
      return { x: x / zoom, y: y / zoom };
    };
  };

  function follow() {
    const maze = mazeOf();
    const before = painter.closeUp;
    if (cabinet.status !== "playing" || !cabinet.isTouch) zoom = 1;
    painter.closeUp = maze && zoom > 1 ? aroundMarker(maze, zoom) : undefined;
    if (before?.x !== painter.closeUp?.x || before?.y !== painter.closeUp?.y) painter.forget();
  }

  cabinet.reach = (point) => {
    const maze = mazeOf(cabinet.next);
    const scale = scaleOf(cabinet);
    if (!maze || maze.side * scale >= SMALLEST || cabinet.status === "won") return;

    const targets =
      maze.goal === null ? maze.flags.flat().map((cell) => middleOf(maze, cell)) : [maze.marker];
    const distance = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y) * scale;
    const [nearest = maze.marker] = targets.sort((a, b) => distance(a) - distance(b));
    // Out of play a finger must land near its target, so that the page still scrolls elsewhere.
    if (cabinet.status !== "playing" && distance(nearest) > SMALLEST) return;
    zoom = ENLARGED / (maze.side * scale);
    painter.forget();
    return nearest;
  };

  cabinet.on("aim", follow);
};
