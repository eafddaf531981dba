import { BOT_FRAME, playBot } from "../../../src/core/bot.ts";
import { fromMilliseconds } from "../../../src/core/time.ts";
import type { GameName } from "../../../src/games/list.ts";
import { createPainter } from "../../../src/shell/painter.ts";
import { beginDemo, type Demo, SCREEN_COLORS } from "./demo.ts";

/** A longer gap between frames is skipped, not caught up with. */
const LONGEST_GAP_MILLISECONDS = 100;

/** Lets a bot play on a cabinet's screen. Returns the switch; while it is off, nothing runs. */
export async function createPreview(screen: Element, game: GameName) {
  const canvas = document.createElement("canvas");
  const painter = createPainter(canvas);
  painter.colors = SCREEN_COLORS;
  let demo: Demo | undefined;
  let now = 0;
  let lastFrame: number | undefined;
  let request = 0;

  async function begin(seconds?: number) {
    demo = undefined;
    demo = await beginDemo(game, seconds);
    demo.run.listener = painter.touch;
    now = demo.run.state.time;
  }

  function draw({ view, run: { state } }: Demo) {
    const { width, height } = view.size(state);
    const wanted = Math.round(screen.clientWidth * devicePixelRatio);
    if (canvas.width !== wanted || !canvas.isConnected) {
      Object.assign(canvas, { width: wanted, height: Math.round((wanted * height) / width) });
      painter.forget();
      screen.append(canvas);
    }
    painter.wipe(view, state, view.isMoving(state));
    view.actors(painter.pen, state, { now: state.time });
  }

  function onFrame(time: number) {
    request = requestAnimationFrame(onFrame);
    now += fromMilliseconds(Math.min(time - (lastFrame ?? time), LONGEST_GAP_MILLISECONDS));
    lastFrame = time;
    if (!demo) return;
    draw({ ...demo, run: playBot(demo.run, demo.bot, now - BOT_FRAME / 2) });
    if (demo.run.state.status !== "playing") begin(0);
  }

  await begin();
  return (isOn: boolean) => {
    cancelAnimationFrame(request);
    lastFrame = undefined;
    if (isOn) request = requestAnimationFrame(onFrame);
  };
}
