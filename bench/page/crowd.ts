import type { SwarmState as Balls } from "../../src/games/blocks/swarm/rules.ts";
import type { SwarmState as Blocks } from "../../src/games/escape/swarm/rules.ts";
import type { ArcadeElement } from "../../src/shell/element-types.ts";

declare const game: ArcadeElement;

/** Runs in the page: keeps a swarm at `count` bodies, which no player could do for long. */
export function holdCrowd(count: number): void {
  // The element hands out copies of its state. With the copying switched off, this is the live one.
  const copy = structuredClone;
  window.structuredClone = (value) => value;
  const state = game.state as unknown as Balls | Blocks;
  window.structuredClone = copy;

  if ("balls" in state) {
    const [ball] = state.balls;
    const topUp = () => {
      state.balls.splice(count);
      while (ball && state.balls.length < count) {
        const x = 20 + Math.round(Math.random() * 400);
        state.balls.push({ ...ball, x, y: state.paddle.y - 20, dx: x % 2 ? 2 : -2, dy: -3 });
      }
    };
    topUp();
    setInterval(topUp, 250);
    return;
  }

  // They fly from side to side, above and below the square.
  const { square } = state;
  const lanes = Array.from({ length: 400 }, (_, y) => y + 10).filter(
    (y) => Math.abs(y - square.y) > 60,
  );
  state.blocks = Array.from({ length: count }, (_, index) => {
    const from = { x: 10 + ((index * 97) % 390), y: lanes[(index * 53) % lanes.length] ?? 0 };
    return { ...from, from, width: 30, height: 24, dx: index % 2 ? 8 : -8, dy: 0 };
  });
}
