import { setTimeout as sleep } from "node:timers/promises";
import { median, openLab, type Visit } from "../page/lab.ts";
import { everyMode, startPlaying, stir, tagOf, untilReady } from "../page/player.ts";

const FRAME_MILLISECONDS = 1000 / 60;

declare const delays: number[];

/** Runs in the page: notes how long after each real input the canvas is next drawn on. */
function watchDelays() {
  const delays: number[] = [];
  Object.assign(window, { delays });
  let heardAt: number | undefined;
  for (const type of ["keydown", "pointermove"])
    addEventListener(
      type,
      ({ isTrusted }) => {
        if (isTrusted) heardAt ??= performance.now();
      },
      true,
    );

  const { prototype } = CanvasRenderingContext2D;
  prototype.fill = new Proxy(prototype.fill, {
    apply(...call) {
      if (heardAt) delays.push(performance.now() - heardAt);
      heardAt = undefined;
      return Reflect.apply(...call);
    },
  });
}

/** Presses a key that changes little, at odd moments of the frame. */
async function tap({ page }: Visit, key: string) {
  for (let count = 0; count < 25; count++) {
    await page.keyboard.press(key);
    await sleep(20 + Math.random() * 20);
  }
}

/** From an input to its drawing, in frames of a 60 Hz screen. Up to 1 is the next frame. */
export async function run(): Promise<void> {
  const lab = await openLab();
  const rows = [];
  for (const subject of await everyMode()) {
    const { game } = subject;
    const devices = { snake: ["keys"], escape: ["pointer"], maze: ["pointer"] }[game];
    for (const device of devices ?? ["keys", "pointer"]) {
      const seed = Math.floor(Math.random() * 1e6);
      const visit = await lab.visit({ body: tagOf(subject, seed) });
      await visit.go();
      await untilReady(visit);
      const place = await startPlaying(visit, subject, seed);
      await visit.page.evaluate(watchDelays);
      if (device === "keys") await tap(visit, "ArrowRight");
      else await sleep(1000, stir(visit, place)).then((stop) => stop());
      const frames = (await visit.page.evaluate(() => delays)).map((ms) => ms / FRAME_MILLISECONDS);
      await visit.page.close();
      rows.push({
        ...subject,
        device,
        inputs: frames.length,
        median: Number(median(frames).toFixed(2)),
        worst: Number(Math.max(...frames).toFixed(2)),
      });
    }
  }
  await lab.close();
  console.table(rows);
}
