import type { Point } from "../../core/geometry.ts";
import type { AddOn } from "../cabinet-types.ts";
import css from "./drag.css?inline";
import { thin } from "./thin.ts";

/** The pointer carries something along its whole path: by hovering, or from a press to its release. */
export const drag: AddOn = (cabinet) => {
  const { frame, send } = cabinet;
  const { stage } = frame;
  frame.css += css;
  // A finger needs its aids on the screen before it first lands.
  cabinet.isTouch = matchMedia("(pointer:coarse)").matches;
  /** The pointer that pressed, how far from it the rules see it, and where they last saw it. */
  let grip: number | undefined;
  let offset = { x: 0, y: 0 };
  let last = offset;
  let lastEvent: PointerEvent | undefined;

  /** Measures the field, and says where on it the rules see an event. */
  function placer() {
    const locate = frame.locator();
    return (event: PointerEvent): Point => {
      const { x, y } = locate(event);
      return { x: Math.round(x + offset.x), y: Math.round(y + offset.y) };
    };
  }

  const isOurs = ({ pointerId, pointerType }: PointerEvent) =>
    grip === undefined ? pointerType !== "touch" : grip === pointerId;

  stage.onpointerdown = (event) => {
    if (grip !== undefined || event.button) return;
    const hold = event.pointerType === "touch" && cabinet.reach?.(frame.locator()(event));
    const point = placer()(event);
    const { x, y } = hold || point;
    if (!send("press", Math.round(x), Math.round(y))) return;
    grip = event.pointerId;
    last = { x, y };
    lastEvent = event;
    offset = { x: x - point.x, y: y - point.y };
    frame.field.focus({ preventScroll: true });
    stage.setPointerCapture(grip);
  };

  stage.onpointermove = (event) => {
    if (!isOurs(event)) return;
    const place = placer();
    // If the field has slid under the pointer, the way between was not the hand's work.
    const then = lastEvent ? place(lastEvent) : last;
    if (Math.hypot(then.x - last.x, then.y - last.y) > 2) cabinet.pause();
    // Only secure pages get the points between two frames.
    const path = [...(event.getCoalescedEvents?.().slice(0, -1) ?? []), event].map(place);
    if (cabinet.status === "playing") cabinet.play?.path.push(...thin(last, path));
    // Until a run is under way, any point may be the one that starts it.
    else for (const { x, y } of path) send("point", x, y);
    last = path.at(-1) ?? last;
    lastEvent = event;
    cabinet.update();
  };

  stage.onpointerleave = (event) => {
    if (!isOurs(event) || cabinet.game.startsBy !== "hover") return;
    const { x, y } = placer()(event);
    send("point", x, y);
    send("release");
  };

  stage.onpointerup = stage.onpointercancel = ({ pointerId, type }) => {
    if (pointerId !== grip) return;
    if (type === "pointerup") send("release");
    else cabinet.pause();
    letGo();
  };

  function letGo() {
    grip = lastEvent = undefined;
    offset = { x: 0, y: 0 };
  }
  cabinet.on("change", () => cabinet.status === "playing" || letGo());

  // `touch-action` is settled before a press can start the run, so this first touch is held here.
  stage.addEventListener("touchstart", (event) => grip === undefined || event.preventDefault());
};
