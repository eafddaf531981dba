import { afterEach, expect, test, vi } from "vitest";
import { keepBeat } from "../../src/shell/keep-beat.ts";
import { createPacer } from "../../src/shell/pacer.ts";

afterEach(() => vi.unstubAllGlobals());

/** Ten seconds of frames on a modelled screen. Returns when each was drawn, and how many were asked for. */
function watch({
  hertz = 60,
  stampedTo = 0.1,
  lateness = () => 0.3,
  desynchronized = true,
  /** Whether a pointer move comes with the refresh of this number. */
  isPointing = (_refresh) => false,
  answersAtOnce = false,
}) {
  const period = 1000 / hertz;
  const drawn = [];
  let asked = 0;
  let answeredAt = 0;
  let now = 1005;
  let next = { at: now, wake() {} };
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("clearTimeout", () => {});
  vi.stubGlobal("setTimeout", (wake, milliseconds) => {
    next = { at: now + Math.floor(milliseconds) + lateness(now), wake };
  });
  vi.stubGlobal("requestAnimationFrame", (wake) => {
    const isIdle = answersAtOnce && now - answeredAt > period * 2;
    const refresh = (Math.floor(now / period) + (isIdle ? 0 : 1)) * period;
    asked++;
    answeredAt = Math.max(now, refresh + 0.3);
    next = { at: answeredAt, wake: () => wake(Math.round(refresh / stampedTo) * stampedTo) };
  });

  function tick() {
    if (pacer.isFrameComing) return;
    drawn.push(now);
    now += 0.2;
    pacer.askForFrame();
  }
  const pacer = createPacer(tick);
  const context = { getContextAttributes: () => ({ desynchronized }) };
  keepBeat({
    pacer,
    frame: { painter: { context } },
    on() {},
  });
  pacer.askForFrame();
  for (let refresh = Math.ceil(now / period); now < 11_000; ) {
    const movesAt = refresh * period + 0.2;
    if (next.at < movesAt) {
      now = next.at;
      next.wake();
    } else {
      now = movesAt;
      if (isPointing(refresh++)) tick();
    }
  }
  vi.unstubAllGlobals();
  const refreshes = drawn.map((time) => Math.floor(time / period));
  const steps = new Set(refreshes.slice(1).map((refresh, index) => refresh - refreshes[index]));
  return { steps: [...steps], askedShare: asked / (drawn.length + 1) };
}

test.each([30, 50, 59.79, 59.94, 60, 60.05, 60.3, 75, 90, 120, 144, 165, 240])(
  "at %f Hz every refresh gets exactly one frame",
  (hertz) => expect(watch({ hertz }).steps).toEqual([1]),
);

test.each([59.94, 60, 60.05])("at %f Hz at most one frame in seven is asked for", (hertz) =>
  expect(watch({ hertz }).askedShare).toBeLessThanOrEqual(1 / 7),
);

test.each([
  ["another refresh rate", { hertz: 120 }],
  ["times in whole milliseconds", { stampedTo: 1 }],
  ["a canvas that waits for the page", { desynchronized: false }],
])("with %s, every frame is asked for", (_, circumstances) =>
  expect(watch(circumstances)).toEqual({ steps: [1], askedShare: 1 }),
);

test.each([
  ["all the time", () => true],
  ["with every other refresh", (refresh) => refresh % 2 === 0],
  ["in bursts", (refresh) => refresh % 23 < 9],
])("with a pointer that moves %s, every refresh gets exactly one frame", (_, isPointing) => {
  for (const hertz of [59.94, 60, 60.05, 120, 144])
    expect(watch({ hertz, isPointing }).steps).toEqual([1]);
});

test("no refresh is missed where an idle browser answers with the one just past, as Chromium does", () => {
  const { steps, askedShare } = watch({ answersAtOnce: true });
  expect(Math.max(...steps)).toBe(1);
  expect(askedShare).toBeLessThanOrEqual(1 / 7);
});

test("late timers hand back to animation frames, and no refresh is missed", () => {
  const { steps, askedShare } = watch({ lateness: () => 9 });
  expect(steps).toEqual([1]);
  expect(askedShare).toBeGreaterThanOrEqual(0.5);
});
