import { afterEach, expect, test } from "vitest";
import { centreOf } from "../../src/core/geometry.ts";
import { SECOND } from "../../src/core/time.ts";
import { motion } from "../../src/games/effects/calm.ts";
import { popIn, squash, sway, trail } from "../../src/games/effects/motion.ts";
import { createParticles, MAX_PARTICLES } from "../../src/games/effects/particles.ts";
import { tinted } from "../../src/games/effects/tint.ts";

const BOX = { x: 10, y: 10, width: 20, height: 20 };

function trailOf(travel) {
  const shapes = [];
  trail({ alpha: 1, fill: (box) => shapes.push(box) }, BOX, travel, "ball");
  return shapes;
}

afterEach(() => {
  motion.isCalm = false;
});

test("a storm of happenings makes a bounded number of particles, and three flashes a second", () => {
  const particles = createParticles();
  const flashes = new Set();
  for (let now = 0; now < 10 * SECOND; now += 5) {
    for (let ball = 0; ball < 200; ball++) particles.burst("break", BOX, 400, now);
    particles.burst(now % 2 ? "gain" : "crash", BOX, 400, now);
    expect(particles.at(now).length).toBeLessThanOrEqual(MAX_PARTICLES);
    for (const { radii, born } of particles.at(now)) if (radii[1] > radii[0]) flashes.add(born);
  }
  const times = [...flashes];
  expect(times.length).toBeGreaterThan(20);
  for (const [index, time] of times.slice(3).entries()) {
    expect(time - times[index]).toBeGreaterThan(SECOND);
  }
  expect(particles.at(11 * SECOND)).toEqual([]);
});

test("particles take the colour that the rules report, and a mere change makes none", () => {
  const particles = createParticles();
  particles.burst("change", BOX, 400, 0);
  expect(particles.at(0)).toEqual([]);
  particles.burst("break", tinted(BOX, "#123"), 400, 0);
  expect(new Set(particles.at(0).map(({ color }) => color))).toEqual(new Set(["#123"]));
});

test("a squash keeps its middle and settles, a pop grows from nothing, and a trail lies behind", () => {
  expect(squash(BOX, 0)).toMatchObject({ width: 26, height: 14 });
  expect(centreOf(squash(BOX, 0))).toEqual(centreOf(BOX));
  expect(popIn(BOX, 0).width).toBeCloseTo(0);
  for (const age of [-1, SECOND, Infinity]) {
    expect([squash(BOX, age), popIn(BOX, age)]).toEqual([BOX, BOX]);
  }
  expect(trailOf({ x: 9, y: 0 }).map(({ x }) => x)).toEqual([1, 4, 7]);
});

test("all of them go still under reduced motion", () => {
  motion.isCalm = true;
  expect([squash(BOX, 0), popIn(BOX, 0), sway(75)]).toEqual([BOX, BOX, 0]);
  expect(trailOf({ x: 9, y: 0 })).toEqual([]);
});
