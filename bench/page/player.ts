import { setTimeout } from "node:timers/promises";
import { type Box, centreOf, type Point } from "../../src/core/geometry.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { FIELD } from "../../src/games/escape/blocks.ts";
import { START } from "../../src/games/escape/rules.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import type { MazeState } from "../../src/games/maze/rules.ts";
import type { ArcadeElement } from "../../src/shell/element-types.ts";
import { holdCrowd } from "./crowd.ts";
import { until } from "./driver.ts";
import type { Visit } from "./lab.ts";

export interface Subject {
  game: string;
  mode: string;
}

export async function everyMode(): Promise<Subject[]> {
  const games = await Promise.all(GAME_NAMES.map(loadGame));
  return games.flatMap(({ name, modes }) =>
    Object.keys(modes).map((mode) => ({ game: name, mode })),
  );
}

export function tagOf({ game, mode }: Subject, seed: number, style = ""): string {
  const attributes = mode === "classic" ? "" : `mode="${mode}"`;
  return `<arcade-${game} id="game" ${attributes} seed="${seed}" style="${style}"></arcade-${game}>`;
}

declare const game: ArcadeElement;

/** Where in Escape a square that is dragged there at once lives longest. */
async function safestSpot({ game, mode }: Subject, seed: number): Promise<Point> {
  const { rules } = await loadMode(game, mode);
  const places = Array.from({ length: 31 }, (_, index) => 75 + index * 10);
  const lifeAt = ({ x, y }: Point) =>
    Math.min(
      ...[-3, 3].map((shift) => {
        const run = new Run(rules, { game, mode, seed, speed: "normal", stage: 1 });
        run.feed("press", centreOf(START).x, centreOf(START).y);
        run.advance(10);
        run.feed("point", x + shift, y + shift);
        run.advance(6 * SECOND);
        return run.state.time;
      }),
    );
  const spots = places.flatMap((x) => places.map((y) => ({ x, y, life: lifeAt({ x, y }) })));
  return spots.reduce((best, spot) => (spot.life > best.life ? spot : best));
}

/** Runs in the page: serves whenever a ball waits, and steers a snake round a square. */
function keepPlaying(square: string[]) {
  const field = game.shadowRoot?.querySelector("[part=field]") as HTMLElement;
  const card = game.shadowRoot?.querySelector("[part=card]") as HTMLElement;
  const keys = {
    press(code: string) {
      for (const type of ["keydown", "keyup"])
        field.dispatchEvent(new KeyboardEvent(type, { code }));
    },
  };
  field.focus();
  new MutationObserver(() => card.hidden || keys.press("Space")).observe(card, {
    attributeFilter: ["hidden"],
  });
  keys.press("Space");
  let turns = 0;
  if (square.length) setInterval(() => keys.press(`Arrow${square[turns++ % 4]}`), 620);
}

export const untilReady = (visit: Visit) => until(visit, 'game.status === "ready"');

export const statusOf = ({ page }: Visit) => page.evaluate(() => game.status);

/** Where a pointer may stir without ending the run: a circle of about two logical pixels. */
export interface Place extends Point {
  radius: number;
  isPressed?: boolean;
}

async function begin({ page }: Visit, subject: Subject, seed: number): Promise<Place> {
  const box = await page.evaluate((): Box | undefined =>
    game.shadowRoot?.querySelector("[part=field]")?.getBoundingClientRect().toJSON(),
  );
  if (!box) throw new Error("The game has no field.");
  const onPage = ({ x, y }: Point, width: number): Place => ({
    x: box.x + (x * box.width) / width,
    y: box.y + (y * box.width) / width,
    radius: (2 * box.width) / width,
  });

  if (subject.game === "escape") {
    const from = onPage(centreOf(START), FIELD);
    const to = onPage(await safestSpot(subject, seed), FIELD);
    await page.mouse.move(from.x, from.y);
    await Promise.all([page.mouse.down(), page.mouse.move(to.x, to.y)]);
    return { ...to, isPressed: true };
  }
  if (subject.game === "maze") {
    const { marker, side, columns } = (await page.evaluate(
      () => game.state,
    )) as unknown as MazeState;
    const flag = onPage(marker, side * columns);
    await page.mouse.move(flag.x, flag.y);
    return flag;
  }
  // In the further modes, a wall or the edge lies just below the snake.
  const square = subject.mode === "classic" ? "Down Left Up Right" : "Right Up Left Down";
  await page.evaluate(keepPlaying, subject.game === "snake" ? square.split(" ") : []);
  return { ...centreOf(box), radius: box.width / 250 };
}

/** Starts a game so that it goes on for some seconds, a swarm with 50 bodies. */
export async function startPlaying(visit: Visit, subject: Subject, seed: number): Promise<Place> {
  const place = await begin(visit, subject, seed);
  if (subject.mode === "swarm") await setTimeout(50).then(() => visit.page.evaluate(holdCrowd, 50));
  return place;
}

/** Moves a real pointer round a place, 60 times a second, until the result is called. */
export function stir({ session }: Visit, { x, y, radius, isPressed }: Place): () => void {
  let angle = 0;
  const timer = setInterval(() => {
    angle++;
    const point = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    const button = isPressed ? "left" : "none";
    session
      .send("Input.dispatchMouseEvent", { type: "mouseMoved", button, ...point })
      .catch(() => {});
  }, 1000 / 60);
  return () => clearInterval(timer);
}
