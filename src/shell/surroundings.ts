import type { AddOn } from "./cabinet-types.ts";

/** Follows the page: redraws when it changes, and pauses when nobody can play. */
export const surroundings: AddOn = (cabinet) => {
  const { host, frame, pause } = cabinet;
  const { root, field } = frame;

  host.shadowRoot?.addEventListener("transitionrun", () => cabinet.load());
  root.addEventListener(
    "focusout",
    ({ relatedTarget }) => root.contains(relatedTarget as Node) || pause(),
  );
  root.addEventListener(
    "pointerdown",
    ({ pointerType }) => (cabinet.isTouch = pointerType === "touch"),
    true,
  );
  // A finger that rests is steering. A menu would take the mouse away unseen.
  root.oncontextmenu = (event) => (cabinet.isTouch ? event.preventDefault() : pause());

  cabinet.on("connect", (signal) => {
    frame.dress();
    // While loading, new styles could resize the field inside this call, which is an error on the page.
    const size = new ResizeObserver(() => cabinet.loading || cabinet.refresh());
    size.observe(field);
    signal.onabort = () => size.disconnect();
  });

  cabinet.on("play", (signal) => {
    const page = host.ownerDocument;
    const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause());
    sight.observe(field);
    signal.onabort = () => sight.disconnect();
    page.addEventListener("visibilitychange", pause, { signal });
    page.defaultView?.addEventListener("blur", pause, { signal });
    if (page.hidden || !host.isConnected) queueMicrotask(pause);
  });
};
