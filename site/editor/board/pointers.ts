import type { Point } from "../../../src/core/geometry.ts";
import type { Surface } from "./surface.ts";

const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** One pointer draws. The hand, the middle button and two fingers move and zoom the view. */
export function listenToPointers(surface: Surface, board: HTMLElement): void {
  const { camera, canvas } = surface;
  const pressed = new Map<number, Point>();
  /** The logical point that is being dragged, and the zoom for each pixel between two fingers. */
  let grip: { held: Point; zoomPerPixel: number } | undefined;

  function place({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = canvas.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function fingers() {
    const [one = { x: 0, y: 0 }, other = one] = pressed.values();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { middle, span: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
  }

  function takeGrip() {
    const { middle, span } = fingers();
    grip = pressed.size
      ? { held: camera.toLevel(middle), zoomPerPixel: camera.zoom / span }
      : undefined;
  }

  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, place(event));
    // A second finger means that the first was not drawing after all.
    surface.cancel();
    surface.isCursorShown = event.pointerType !== "touch";
    if (pressed.size === 1 && event.button !== 1) {
      surface.moveTo(surface.cellAt(place(event)));
      surface.begin(event.button === RIGHT_BUTTON);
    }
    if (!surface.isDrawing) takeGrip();
  };

  board.onpointermove = (event) => {
    const isPressed = pressed.has(event.pointerId);
    if (isPressed) pressed.set(event.pointerId, place(event));
    if (grip) {
      const { middle, span } = fingers();
      camera.hold(grip.held, middle, grip.zoomPerPixel * span);
      surface.redraw();
    } else if (isPressed || !surface.isDrawing) {
      surface.isCursorShown = event.pointerType !== "touch";
      const isFreehand = isPressed && surface.work.choice.tool === "pencil";
      const path = [...((isFreehand && event.getCoalescedEvents?.()) || []), event];
      for (const each of path) surface.moveTo(surface.cellAt(place(each)));
    }
  };

  board.onpointerup = board.onpointercancel = ({ pointerId, type }) => {
    if (!pressed.delete(pointerId)) return;
    if (type === "pointerup") surface.finish();
    else surface.cancel();
    takeGrip();
  };

  board.onpointerleave = () => {
    surface.isCursorShown = board.matches(":focus-visible");
    surface.redraw();
  };

  // The right button rubs out, and a long press only draws.
  board.oncontextmenu = (event) => event.preventDefault();

  board.addEventListener(
    "wheel",
    (event) => {
      const isZoom = event.ctrlKey || event.metaKey;
      // While the whole level shows, the wheel scrolls the page.
      if (!isZoom && camera.zoom === 1) return;
      event.preventDefault();
      if (!isZoom)
        camera.hold(camera.toLevel({ x: event.deltaX, y: event.deltaY }), { x: 0, y: 0 });
      surface.zoomBy(isZoom ? 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE) : 1, place(event));
    },
    { passive: false },
  );
}
