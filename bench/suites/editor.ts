import { generateMaze, LEVEL_LIMITS } from "../../src/levels/index.ts";
import { median, openLab } from "../page/lab.ts";

const STROKES = 8;
const MOVES = 6;
const FRAME_MILLISECONDS = 1000 / 60;

declare const shown: boolean[];

/** Runs in the page: notes whether the canvas is drawn on in the very frame that follows each input. */
function watchFrames() {
  const shown: boolean[] = [];
  Object.assign(window, { shown });
  let draws = 0;
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (
    this: CanvasRenderingContext2D,
    ...values: unknown[]
  ) {
    if (this.canvas.parentElement?.matches(".board")) draws++;
    Reflect.apply(fill, this, values);
  };
  // This listener comes after the editor's, and so does its frame request.
  addEventListener("pointermove", ({ buttons }) => {
    const before = draws;
    if (buttons) requestAnimationFrame(() => shown.push(draws > before));
  });
}

/** Strokes on the largest maze, seen whole and zoomed in, in main-thread time. */
export async function run(): Promise<void> {
  const { side } = LEVEL_LIMITS;
  const lab = await openLab();
  const { page, go, metric } = await lab.visit({ path: "/dist/site/editor/" });
  await page.addInitScript(watchFrames);
  await go();
  const maze = generateMaze({ seed: Date.now() >>> 0, columns: side, rows: side, difficulty: 1 });
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "maze", mimeType: "text/plain", buffer: Buffer.from(maze) });

  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  async function costOf(input: () => Promise<void>): Promise<number> {
    const before = await metric("TaskDuration");
    await input();
    await settle();
    return ((await metric("TaskDuration")) - before) * 1000;
  }

  const rows = [];
  for (const [view, zooms] of Object.entries({ whole: 0, "zoomed 10×": 5, "zoomed 27×": 2 })) {
    for (let done = 0; done < zooms; done++)
      await page.getByRole("button", { name: "Zoom in" }).click();
    const moves: number[] = [];
    const ends: number[] = [];
    for (let stroke = 0; stroke < STROKES; stroke++) {
      await page.mouse.move(400, 220 + stroke * 45);
      await page.locator(".verdict[aria-busy=false]").waitFor();
      await page.waitForTimeout(1000);
      await page.mouse.down();
      await settle();
      for (let move = 1; move <= MOVES; move++) {
        moves.push(
          await costOf(() => page.mouse.move(400 + move * 60, 220 + stroke * 45 + move * 3)),
        );
      }
      ends.push(await costOf(() => page.mouse.up()));
    }
    const frames = await page.evaluate(() => shown.splice(0));
    rows.push({
      view,
      "moves shown in the next frame": `${frames.filter(Boolean).length} of ${frames.length}`,
      "a move, in 60 Hz frames": Number((median(moves) / FRAME_MILLISECONDS).toFixed(2)),
      "saving a stroke, in frames": Number((median(ends) / FRAME_MILLISECONDS).toFixed(2)),
    });
  }
  await lab.close();
  console.table(rows);
}
