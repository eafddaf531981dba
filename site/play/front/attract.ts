import type { GameName } from "../../../src/games/list.ts";

/** Plays a cabinet's preview while it is pointed at or focused, and in sight. It is fetched only then. */
export function attract(cabinet: HTMLElement): void {
  const screen = cabinet.querySelector(".screen") as Element;
  let preview: Promise<(isOn: boolean) => void> | undefined;
  let isPointedAt = false;
  let isInSight = true;

  const isWanted = () =>
    (isPointedAt || (document.hasFocus() && cabinet.matches(":has(:focus-visible)"))) &&
    isInSight &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;

  function follow() {
    if (isWanted())
      preview ??= import("./preview.ts").then(({ createPreview }) =>
        createPreview(screen, cabinet.dataset.game as GameName),
      );
    // If the preview cannot be fetched, the poster stays.
    preview?.then(
      (turn) => turn(isWanted()),
      () => {},
    );
  }

  cabinet.onpointerenter = cabinet.onpointerleave = ({ type, pointerType }) => {
    isPointedAt = type === "pointerenter" && pointerType !== "touch";
    follow();
  };
  cabinet.addEventListener("focusin", follow);
  cabinet.addEventListener("focusout", follow);
  new IntersectionObserver((entries) => {
    isInSight = Boolean(entries.at(-1)?.isIntersecting);
    follow();
  }).observe(screen);
}
