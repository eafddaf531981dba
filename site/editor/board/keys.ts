import { arrowOf } from "../../shared/arrows.ts";
import { boxAt } from "./marks.ts";
import type { Surface } from "./surface.ts";

export const ZOOM_STEP = 1.6;
const LEAP = 10;
/** Tools that are done with one press. The others take one for each end. */
const AT_ONCE = ["pencil", "fill", "erase"];

/** Draws by keyboard alone. */
export function listenToKeys(surface: Surface, board: HTMLElement): void {
  let isShifted = false;

  function step(x: number, y: number, withShift: boolean) {
    if (withShift && !surface.isDrawing) {
      surface.begin();
      isShifted = true;
    }
    surface.moveTo(surface.within({ x: surface.cursor.x + x, y: surface.cursor.y + y }));
    surface.camera.reveal(boxAt(surface.work.kit, surface.cursor));
  }

  function press(isRubbing: boolean) {
    const { tool, brush } = surface.work.choice;
    if (surface.isDrawing) return surface.finish();
    surface.begin(isRubbing);
    if (isRubbing || brush.limit || AT_ONCE.includes(tool)) surface.finish();
  }

  function obey({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const direction = arrowOf(key);
    if (direction) step(direction.x, direction.y, shiftKey);
    else if (key === "PageUp" || key === "PageDown")
      step(0, key === "PageUp" ? -LEAP : LEAP, shiftKey);
    else if (key === "Home" || key === "End") step(key === "Home" ? -LEAP : LEAP, 0, shiftKey);
    else if (key === " " || key === "Enter") repeat || press(false);
    else if (key === "Delete" || key === "Backspace") press(true);
    else if (key === "Escape") surface.cancel();
    else if (key === "+" || key === "=") surface.zoomBy(ZOOM_STEP);
    else if (key === "-") surface.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") surface.zoomBy(0);
    else return false;
    return true;
  }

  board.onkeydown = (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    surface.cursor = surface.within(surface.cursor);
    if (!obey(event)) return;
    event.preventDefault();
    surface.isCursorShown = true;
    surface.work.onCursor(surface.cursor);
    surface.redraw();
  };

  board.onkeyup = ({ key }) => {
    if (key !== "Shift" || !isShifted) return;
    isShifted = false;
    surface.finish();
  };

  board.onfocus = () => {
    surface.isCursorShown ||= board.matches(":focus-visible");
    surface.redraw();
  };

  board.onblur = () => {
    isShifted = false;
    surface.isCursorShown = false;
    surface.cancel();
  };
}
