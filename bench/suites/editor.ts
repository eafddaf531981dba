import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { generateMaze, LEVEL_LIMITS } from "../../src/levels/index.ts";
import { find, pointAt, slowDown, until } from "../page/driver.ts";
import { type Lab, median, openLab, type Visit } from "../page/lab.ts";
import { tasksDuring } from "../page/tasks.ts";

const STROKES = 8;
const MOVES = 6;
const FRAME_MILLISECONDS = 1000 / 60;
/** Long enough for what the editor puts off until the maker rests. */
const REST_MILLISECONDS = 1000;
const EDITOR = { path: "/dist/site/editor/" };

declare const shown: boolean[];

/** Runs in the page: notes whether the canvas is drawn on in the very frame that follows each input. */
function watchFrames() {
  const shown: boolean[] = [];
  Object.assign(window, { shown });
  let draws = 0;
  // Every painting of the board begins with a rectangle, its background.
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (this: CanvasRenderingContext2D, ...box) {
    if (this.canvas.parentElement?.matches(".board")) draws++;
    fillRect.apply(this, box);
  };
  // This listener comes after the editor's, and so does its frame request.
  addEventListener("pointermove", ({ buttons }) => {
    const before = draws;
    if (buttons) requestAnimationFrame(() => shown.push(draws > before));
  });
}

async function pickFile({ session }: Visit, file: string): Promise<void> {
  const { result } = await session.send("Runtime.evaluate", { expression: find("[type=file]") });
  await session.send("DOM.setFileInputFiles", { objectId: result.objectId ?? "", files: [file] });
}

/** Strokes on the level, seen whole and zoomed in, in main-thread time. */
async function timeStrokes(lab: Lab, file: string): Promise<void> {
  const visit = await lab.visit(EDITOR);
  const { page, go, metric } = visit;
  await page.addInitScript(watchFrames);
  await go();
  await until(visit, find(".board"));
  await pickFile(visit, file);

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
      await page.waitForTimeout(REST_MILLISECONDS);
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
  await page.close();
  console.table(rows);
}

/** Each step of a sitting, with the CPU slowed four times. */
async function timeSteps(lab: Lab, file: string): Promise<void> {
  const visit = await lab.visit(EDITOR, { serviceWorkers: "block" });
  const { mouse, keyboard } = visit.page;
  const isJudged = `${find(".verdict[aria-busy=false]")} && ${find(".saved")}.textContent`;
  const click = (selector: string) => visit.page.evaluate(`${find(selector)}.click()`);
  async function stroke() {
    const { x, y } = await pointAt(visit, ".board");
    await mouse.down();
    await mouse.move(x + 120, y + 40, { steps: MOVES });
    await mouse.up();
  }
  const steps: Record<string, [act: () => Promise<unknown>, isDone: string]> = {
    "open the file, and check": [() => pickFile(visit, file), isJudged],
    "draw, and check": [stroke, isJudged],
    "undo, and check": [() => keyboard.press("Control+z"), isJudged],
    "flip, and check": [() => click(".fields button"), isJudged],
    share: [() => click(".actions :nth-child(3)"), find(".ways > :first-child .primary:enabled")],
    "load the page again": [() => visit.page.reload(), isJudged],
  };

  await visit.go();
  await until(visit, find(".verdict[aria-busy=false]"));
  await slowDown(visit, 4);
  const rows = [];
  for (const [step, [act, isDone]] of Object.entries(steps)) {
    let took = 0;
    const [longest] = await tasksDuring(visit, async () => {
      const start = performance.now();
      await act();
      await until(visit, isDone);
      took = performance.now() - start;
      await sleep(REST_MILLISECONDS);
    });
    rows.push({
      "CPU slowed 4×": step,
      "ms until done": Math.round(took),
      "longest task, ms": Math.round(longest?.milliseconds ?? 0),
      cause: longest?.cause,
    });
  }
  await visit.page.close();
  console.table(rows);
}

/** The editor on a maze of the largest size that it allows. */
export async function run(): Promise<void> {
  const { side } = LEVEL_LIMITS;
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  const file = join(folder, "maze.txt");
  writeFileSync(
    file,
    generateMaze({ seed: Date.now() >>> 0, columns: side, rows: side, difficulty: 1 }),
  );
  const lab = await openLab();
  await timeSteps(lab, file);
  await timeStrokes(lab, file);
  await lab.close();
  rmSync(folder, { recursive: true });
}
