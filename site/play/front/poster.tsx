import { renderToString } from "preact-render-to-string";
import type { GameName } from "../../../src/games/list.ts";
import { SvgPen, viewBoxOf } from "../../shared/svg-pen.tsx";
import { beginDemo, SCREEN_COLORS } from "./demo.ts";

/** A cabinet's poster: its demo, drawn by the game's own view into an SVG file. */
export async function drawPoster(game: GameName): Promise<string> {
  const { view, run } = await beginDemo(game);
  const pen = new SvgPen();
  pen.colors = SCREEN_COLORS;
  pen.game(view, run.state);
  // The inner picture clips what reaches over the field's edge.
  return renderToString(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={viewBoxOf(pen.frame)} aria-hidden="true">
      <svg {...pen.frame} aria-hidden="true">
        {pen.shapes}
      </svg>
    </svg>,
  );
}
