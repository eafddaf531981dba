import { GAME_NAMES } from "../../src/games/list.ts";
import { openLab, type Visit } from "../page/lab.ts";
import { tagOf, untilReady } from "../page/player.ts";

async function heapKilobytes({ page, metric }: Visit): Promise<number> {
  await page.requestGC();
  await page.requestGC();
  return Math.round((await metric("JSHeapUsedSize")) / 1000);
}

async function mountMany([name, count]: readonly [string, number]) {
  for (let round = 0; round < count; round++) {
    const game = document.body.appendChild(
      document.createElement(`arcade-${name}` as "arcade-snake"),
    );
    await game.start();
    game.remove();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page: a clock and frames that pass as fast as they can be drawn. */
function hurryTime() {
  let now = 0;
  const waiting: (() => void)[] = [];
  Object.assign(window, {
    requestAnimationFrame: (callback: () => void) => waiting.push(callback),
    cancelAnimationFrame: () => waiting.splice(0),
    pass(frames: number) {
      const game = document.querySelector("#game") as HTMLElementTagNameMap["arcade-snake"];
      const field = game.shadowRoot?.querySelector("[part=field]");
      for (let frame = 0; frame < frames; frame++) {
        now += 1000 / 60;
        for (const callback of waiting.splice(0)) callback();
        const code =
          frame % 30 ? `Arrow${["Down", "Left", "Up", "Right"][((frame / 15) % 4) | 0]}` : "Space";
        if (frame % 15 < 2)
          field?.dispatchEvent(new KeyboardEvent(frame % 15 ? "keyup" : "keydown", { code }));
      }
    },
  });
  performance.now = () => now;
}

declare function pass(frames: number): void;

/** Growth of the heap over 1,000 mounts, and over 30 minutes of play on a hurried clock. */
export async function run(): Promise<void> {
  const lab = await openLab();
  const rows = [];
  for (const game of GAME_NAMES) {
    const mounts = await lab.visit({ body: "" });
    await mounts.go();
    await mounts.page.evaluate(mountMany, [game, 200] as const);
    const beforeMounts = await heapKilobytes(mounts);
    await mounts.page.evaluate(mountMany, [game, 1000] as const);
    const afterMounts = await heapKilobytes(mounts);
    await mounts.page.close();

    const play = await lab.visit({ body: tagOf({ game, mode: "classic" }, 1, "width:300px") });
    await play.go();
    await untilReady(play);
    await play.page.evaluate(hurryTime);
    const playMinutes = async (minutes: number) => {
      for (let part = 0; part < minutes * 4; part++) await play.page.evaluate(() => pass(900));
      return heapKilobytes(play);
    };
    const [beforePlay, afterPlay] = [await playMinutes(3), await playMinutes(30)];
    await play.page.close();
    rows.push({
      game,
      "kB more after 1,000 mounts": afterMounts - beforeMounts,
      "kB more after 30 minutes": afterPlay - beforePlay,
    });
  }
  await lab.close();
  console.table(rows);
}
