import { around, type Box, centreOf, clamp, type Point } from "../../core/geometry.ts";
import type { Happening } from "../../core/rules.ts";
import { SECOND } from "../../core/time.ts";
import type { Color } from "../../core/view.ts";
import type { Tinted } from "./tint.ts";

/** A particle never changes: how it looks follows from its age alone. */
export interface Particle {
  from: Point;
  /** Where it would end up with no gravity, and how far it falls on the way. */
  throw: Point;
  fall: number;
  /** Its radius at birth and at death. */
  radii: [number, number];
  alpha: number;
  color: Color;
  /** A piece of a brick is square, which is also much quicker to draw. */
  isShard?: boolean;
  born: number;
  life: number;
}

/** Each shape is a patch for the painter to mend, so this bounds the cost of any storm. */
export const MAX_PARTICLES = 40;

/** Flashes are further apart than this, so that no second holds more than three. */
export const FLASH_GAP = SECOND / 3 + 10;

interface Burst {
  count: number;
  /** In hundredths of the field's longer side. */
  reach: number;
  colors: Color[];
  flashes?: true;
}

const CONFETTI: Color[] = ["brick-1", "brick-2", "brick-3", "brick-4", "brick-5"];

const BURSTS: Partial<Record<Happening["kind"] | "win", Burst>> = {
  bounce: { count: 2, reach: 3, colors: ["ball"] },
  hit: { count: 3, reach: 5, colors: ["goal"] },
  break: { count: 6, reach: 8, colors: CONFETTI },
  gain: { count: 9, reach: 10, colors: ["goal"], flashes: true },
  crash: { count: 16, reach: 18, colors: ["player", "hazard"], flashes: true },
  win: { count: MAX_PARTICLES, reach: 70, colors: CONFETTI },
};

/** How a particle looks when `part` (0 to 1) of its life has passed. */
export function lookOf(particle: Particle, part: number): Box & { alpha: number } {
  const { from, radii, fall } = particle;
  const eased = 1 - (1 - part) ** 3;
  const centre = {
    x: from.x + particle.throw.x * eased,
    y: from.y + particle.throw.y * eased + fall * part * part,
  };
  const radius = radii[0] + (radii[1] - radii[0]) * part;
  return { ...around(centre, radius), alpha: particle.alpha * (1 - part * part) };
}

export function createParticles() {
  let alive: Particle[] = [];
  let flashedAt = -Infinity;

  return {
    /** Answers a happening. `span` is the field's longer side, so all games look alike. */
    burst(kind: keyof typeof BURSTS, where: Tinted, span: number, now: number): void {
      const burst = BURSTS[kind];
      if (!burst) return;
      const unit = span / 100;
      const from = centreOf(where);
      const colorOf = (index: number) =>
        where.color ?? burst.colors[index % burst.colors.length] ?? "goal";
      const life = SECOND * Math.min(1.4, 0.25 + burst.reach / 50);

      // Small change gets only the first half of the room, and great events make room.
      const isGreat = burst.flashes || kind === "win";
      const count = isGreat ? burst.count : Math.min(burst.count, MAX_PARTICLES / 2 - alive.length);
      for (let index = 0; index < count; index++) {
        const angle = ((index + Math.random()) / count) * Math.PI * 2;
        const reach = burst.reach * unit * (0.4 + Math.random() * 0.6);
        alive.push({
          from,
          throw: { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach },
          fall: burst.reach * unit * 0.4,
          radii: [unit * (0.5 + Math.random() * clamp(burst.reach / 14, 0, 1)), unit * 0.25],
          alpha: 1,
          color: colorOf(index),
          isShard: kind === "break",
          born: now,
          life: life * (0.7 + Math.random() * 0.3),
        });
      }
      if (burst.flashes && now - flashedAt >= FLASH_GAP) {
        flashedAt = now;
        alive.push({
          from,
          throw: { x: 0, y: 0 },
          fall: 0,
          radii: [unit * 3, unit * burst.reach * 0.7],
          alpha: 0.25,
          color: "goal",
          born: now,
          life: SECOND / 4,
        });
      }
      if (alive.length > MAX_PARTICLES) alive = alive.slice(-MAX_PARTICLES);
    },

    /** The particles that have not yet died. */
    at(now: number): readonly Particle[] {
      if (alive.length) alive = alive.filter(({ born, life }) => now < born + life);
      return alive;
    },

    clear(): void {
      alive = [];
    },
  };
}
