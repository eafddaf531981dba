import { followMaze } from "../support/maze-way.ts";
import { expect, test } from "./fixtures.ts";

/** Takes turns until the game's state passes a test. */
async function playUntil(game, isDone, takeTurn) {
  for (let turn = 0; turn < 300; turn++) {
    const state = await game.get("state");
    if (isDone(state)) return state;
    expect(state.status).toBe("playing");
    await takeTurn(state);
  }
  throw new Error("The game did not get there in 300 turns.");
}

const isLost = ({ status }) => status === "lost";

test("Breakout: the mouse returns the ball, then lets it drop", async ({ mount }) => {
  const game = await mount("breakout", 'lives="1"');
  await game.holdClock();
  await game.click("primary");
  await game.is("playing");
  const steer =
    (aim) =>
    async ({ balls: [ball] }) => {
      await game.pointAt(aim(ball.x + ball.width / 2) / 426, 0.9);
      await game.wait(ball.y > 230 && ball.dy > 0 ? 30 : 120);
    };
  await playUntil(
    game,
    ({ score }) => score >= 3,
    steer((x) => x),
  );
  await playUntil(
    game,
    isLost,
    steer((x) => (x < 213 ? 400 : 20)),
  );
  await game.is("lost");
});

test("Block breaker: keys steer and serve", async ({ mount, driver }) => {
  const game = await mount("blocks");
  await game.holdClock();
  await game.click("primary");
  await game.press(" ");
  await driver.setKey("ArrowRight", true);
  await game.wait(500);
  await driver.setKey("ArrowRight", false);
  await game.wait(500);
  // Half a second is 30 ticks of 5 px.
  expect((await game.get("state")).paddle.x).toBe(450);
  const { score } = await playUntil(game, isLost, () => game.wait(500));
  expect(score).toBeGreaterThan(0);
});

test("Snake: arrows lead to food, and then the edge ends it", async ({ mount }) => {
  const game = await mount("snake", 'seed="7"');
  await game.holdClock();
  await game.click("primary");
  await playUntil(
    game,
    ({ score }) => score === 5,
    async ({ body: [head], food, columns, heading }) => {
      const across = (food % columns) - (head % columns);
      const down = Math.floor(food / columns) - Math.floor(head / columns);
      const nearer = [down < 0, across > 0, down > 0, across < 0];
      if (nearer[heading]) return game.wait(300);
      const turn = nearer[(heading + 3) % 4] ? 3 : 1;
      await game.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][(heading + turn) % 4]);
    },
  );
  await playUntil(game, isLost, () => game.wait(300));
});

test("Escape: the square is dragged, until it meets the border", async ({ mount, driver }) => {
  const game = await mount("escape");
  await game.holdClock();
  await game.pointAt(0.5, 0.5);
  await driver.setButton(true);
  await game.is("playing");
  await game.pointAt(0.44, 0.5);
  await game.wait(200);
  expect(Math.abs((await game.get("state")).square.x - 178)).toBeLessThanOrEqual(1);
  await game.pointAt(0.05, 0.5);
  await game.wait(20);
  await driver.setButton(false);
  await game.is("lost");
  expect(await game.get("score")).toBeGreaterThan(190);
});

test("Maze: a wall loses, and the way from flag to flag wins", async ({ mount }) => {
  const game = await mount("maze", 'level="3033|3113|3303|"');
  const maze = await game.get("state");
  for (const [across, down] of [
    [0.375, 0.16],
    [0.375, 0.5],
    [0.125, 0.5],
  ])
    await game.pointAt(across, down);
  await game.is("lost");
  await followMaze(maze, game.pointAt);
  await game.is("won");
});

test("the browser's own timers and frames drive play", async ({ mount }) => {
  const snake = await mount("snake", 'speed="fastest"');
  await snake.click("primary");
  await snake.is("lost");

  const breakout = await mount("breakout");
  await breakout.click("primary");
  await expect.poll(() => breakout.get("score")).toBeGreaterThan(0);
});
