/** Stops the page's clock, so that only `page.clock.runFor` moves it. */
export async function freeze(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Lets time pass until the run has ended. `nudge` is called before each step. */
export async function untilEnd(page, game, nudge = async () => {}) {
  for (let step = 0; step < 200 && (await game.get("status")) === "playing"; step++) {
    await nudge();
    await page.clock.runFor(1000);
  }
}

/** Real touches, several at once if need be. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...points) => send("touchStart", ...points),
    move: (...points) => send("touchMove", ...points),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
    async swipe([x, y], dx, dy) {
      await this.down([x, y]);
      for (let step = 1; step <= 10; step++)
        await this.move([x + (dx * step) / 10, y + (dy * step) / 10]);
      await this.up();
    },
  };
}

/** A mouse or a pen, with the same three calls as `fingers`. */
export async function pointer(page, pointerType) {
  const session = await page.context().newCDPSession(page);
  let last = [0, 0];
  let buttons = 0;
  function send(type, [x, y]) {
    last = [x, y];
    const button = buttons || type === "mouseReleased" ? "left" : "none";
    return session.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button,
      buttons,
      clickCount: 1,
      pointerType,
    });
  }
  return {
    async down(point) {
      await send("mouseMoved", point);
      buttons = 1;
      await send("mousePressed", point);
    },
    move: (point) => send("mouseMoved", point),
    up() {
      buttons = 0;
      return send("mouseReleased", last);
    },
  };
}

/** Starts a run as a keyboard player would, with a key that keeps each game alive for a moment. */
export async function startByKey(page, game) {
  await game.field.focus();
  const tag = await game.get("localName");
  await page.keyboard.press(
    { "arcade-escape": "ArrowLeft", "arcade-maze": "ArrowDown" }[tag] ?? "Space",
  );
  await game.is("playing");
}

/** Loses a run that was started by key. */
export async function loseByKeys(page, game) {
  await untilEnd(page, game, async () => {
    await page.keyboard.press(
      (await game.get("localName")) === "arcade-maze" ? "ArrowLeft" : "Space",
    );
    if ((await game.get("localName")) === "arcade-blocks") await page.keyboard.down("ArrowLeft");
  });
  await page.keyboard.up("ArrowLeft");
  await game.is("lost");
}

export const EXAMPLE_MAZE = "3033|3113|3303|";

/** The page points of the example maze's route. */
export const exampleRoute = (game) =>
  Promise.all(
    [
      [1.5, 0.5],
      [1.5, 1.5],
      [2.5, 1.5],
      [2.5, 2.5],
    ].map(([x, y]) => game.at(x / 4, y / 3)),
  );
