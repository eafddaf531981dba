import type { Locator, Page } from "@playwright/test";
import type { Move, State } from "../src/core/rules.ts";
import { loadBot } from "../src/games/bots.ts";
import { loadMode } from "../src/games/load.ts";
import type { ArcadeElement } from "../src/shell/element-types.ts";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"] as const;
const FRAME_MILLISECONDS = 17;

/**
 * Lets a mode's bot play an element with the real mouse and keyboard, until `isEnough` or the
 * end of the run. The page's clock must be paused: it is moved on a frame at a time.
 */
export async function playByBot(
  page: Page,
  host: Locator,
  [game, mode]: [string, string],
  isEnough: (state: State) => boolean,
): Promise<void> {
  const { mouse, keyboard, clock } = page;
  const readState = () => host.evaluate((element: ArcadeElement) => element.state as State);
  const bot = await loadBot(game, mode);
  const field = host.locator("[part=field]");
  let state = await readState();
  const { width } = (await loadMode(game, mode)).view.size(state);
  const box = await field.boundingBox();
  if (!box) throw new Error(`The field of ${game} is not on the screen.`);
  const scale = box.width / width;
  const moveTo = (x: number, y: number) => mouse.move(box.x + x * scale, box.y + y * scale);

  async function make({ kind, x, y }: Move) {
    if (kind === "point" || kind === "press") await moveTo(x, y);
    if (kind === "press") await mouse.down();
    if (kind === "act") await keyboard.press("Space");
    if (kind === "turn") await keyboard.press(ARROWS[x] ?? "");
    if (kind === "steer") {
      for (const [index, isHeld] of [y < 0, x > 0, y > 0, x < 0].entries()) {
        await keyboard[isHeld ? "down" : "up"](ARROWS[index] ?? "");
      }
    }
  }

  await field.focus();
  await host.evaluate((element: ArcadeElement) => element.start());
  do {
    for (const move of bot(state)) await make(move);
    await clock.runFor(FRAME_MILLISECONDS);
    state = await readState();
  } while (state.status === "playing" && !isEnough(state));
  await mouse.up();
}
