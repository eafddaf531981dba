import { clamp } from "../../../core/geometry.ts";
import type { Happening } from "../../../core/rules.ts";
import { fromMilliseconds } from "../../../core/time.ts";
import { motion } from "../../../games/effects/calm.ts";
import { createParticles, FLASH_GAP, lookOf } from "../../../games/effects/particles.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { createAfterglow } from "./afterglow.ts";

/** How far a crash throws the picture, in CSS pixels. */
const SHAKE = 6;
const SHAKE_MILLISECONDS = 280;
const SHAKE_PATH = [
  [1, -0.6],
  [-0.8, 0.5],
  [0.4, 0.4],
  [-0.2, -0.2],
  [0, 0],
] as const;

/** Particles and a brief shake for every mode but the classic ones, from `first` on. */
export function addFeel(cabinet: Cabinet, first: Happening): void {
  const { frame } = cabinet;
  const particles = createParticles();
  const afterglow = createAfterglow(frame);
  let shakenAt = -Infinity;
  let before: Cabinet["status"] | undefined;

  // Effects keep the wall's time, which goes on from one run to the next.
  const clock = () => fromMilliseconds(performance.now());
  const fieldSize = () => cabinet.shown && cabinet.mode?.view.size(cabinet.shown.state);
  const isLively = () => !motion.isCalm && cabinet.setup?.mode !== "classic";
  const hasFrames = () =>
    cabinet.status === "playing" &&
    cabinet.shown &&
    cabinet.mode?.view.isMoving(cabinet.shown.state);

  /** Only the canvas moves, so the pointer's place on the field is not disturbed. */
  function shake(now: number) {
    if (now - shakenAt < FLASH_GAP) return;
    shakenAt = now;
    const translate = SHAKE_PATH.map(([x, y]) => `${x * SHAKE}px ${y * SHAKE}px`);
    frame.field.querySelector("canvas")?.animate({ translate }, SHAKE_MILLISECONDS);
  }

  function answer(happening: Happening) {
    const field = fieldSize();
    if (!field || !isLively()) return;
    const now = clock();
    particles.burst(happening.kind, happening, Math.max(field.width, field.height), now);
    if (happening.kind === "crash") shake(now);
  }

  cabinet.on("happen", answer);

  cabinet.on("change", () => {
    const { status } = cabinet;
    const field = fieldSize();
    if (status === before) return;
    before = status;
    if (status === "won" && field && isLively()) {
      particles.burst("win", { x: 0, y: 0, ...field }, field.width, clock());
    } else if (status !== "lost" && status !== "playing") {
      particles.clear();
      afterglow.clear();
    }
  });

  cabinet.on("draw", (pen) => {
    const { shown, mode } = cabinet;
    const now = clock();
    const alive = particles.at(now);
    if (!alive.length || !shown || !mode) return;
    if (!hasFrames()) {
      afterglow.show(alive, mode.view.size(shown.state), now);
      return particles.clear();
    }
    for (const particle of alive) {
      const look = lookOf(particle, clamp((now - particle.born) / particle.life, 0, 1));
      pen.alpha = look.alpha;
      pen.fill(look, particle.color, particle.isShard ? 0 : look.width);
    }
    pen.alpha = 1;
  });

  answer(first);
  // The afterglow's styles can otherwise wait for the next change, and spare the game a hitch.
  if (!hasFrames()) cabinet.refresh();
}
