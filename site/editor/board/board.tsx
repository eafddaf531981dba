import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../texts/here.ts";
import { darkScheme } from "./colors.ts";
import { listenToKeys } from "./keys.ts";
import { listenToPointers } from "./pointers.ts";
import { Surface, type Work } from "./surface.ts";

/** The canvas that levels are drawn on. It lives as long as the page. */
export function Board({ surface, ...work }: Work & { surface: RefObject<Surface> }) {
  const canvasRef = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = canvasRef.current as HTMLCanvasElement;
    const board = canvas.parentElement as HTMLElement;
    const made = new Surface(canvas, work);
    surface.current = made;
    listenToPointers(made, board);
    listenToKeys(made, board);
    darkScheme.addEventListener("change", () => made.redraw());
    new ResizeObserver(() => made.fit()).observe(canvas);
  }, []);

  useLayoutEffect(() => surface.current?.update(work));

  return (
    <div
      class={`board ${work.choice.tool}`}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: An application takes keys, so it needs focus.
      tabIndex={0}
      aria-label={words.board}
      aria-describedby="board-keys"
    >
      <canvas ref={canvasRef} width={0} height={0} />
    </div>
  );
}
