import type { Size } from "../../../core/geometry.ts";
import { toMilliseconds } from "../../../core/time.ts";
import { lookOf, MAX_PARTICLES, type Particle } from "../../../games/effects/particles.ts";
import { make } from "../../../shell/dom.ts";
import type { Frame } from "../../../shell/frame.ts";

const KEYFRAMES = [0, 0.1, 0.25, 0.45, 0.7, 1];

/**
 * A game that has stopped gets no more frames, so the browser plays its last particles out.
 * They are elements that remove themselves, and need no timer.
 */
export function createAfterglow(frame: Frame) {
  const layer = make(frame.field, "span", { class: "afterglow" });
  frame.css +=
    ".afterglow{position:absolute;inset:0;contain:strict;pointer-events:none}" +
    ".afterglow>*{position:absolute;left:-1%;top:-1%;width:2%;height:2%;border-radius:50%;opacity:0}";

  function play(particle: Particle, field: Size, now: number) {
    const { colors, closeUp: visible = { x: 0, y: 0, ...field } } = frame.painter;
    // The dot is a fiftieth of the field each way, and is moved and scaled in its own size.
    const across = 50 / visible.width;
    const down = 50 / visible.height;
    const keyframes = KEYFRAMES.map((offset) => {
      const { x, y, width, alpha } = lookOf(particle, offset);
      const left = (x + width / 2 - visible.x) * across * 100;
      const top = (y + width / 2 - visible.y) * down * 100;
      const transform = `translate(${left}%,${top}%) scale(${width * across},${width * down})`;
      return { offset, opacity: alpha, transform };
    });
    const dot = make(layer, "span");
    const color = colors[particle.color] ?? particle.color;
    const timing = {
      duration: toMilliseconds(particle.life),
      delay: toMilliseconds(particle.born - now),
    };
    dot.animate({ background: [color, color] }, timing);
    dot.animate(keyframes, timing).onfinish = () => dot.remove();
  }

  return {
    show(particles: readonly Particle[], field: Size, now: number): void {
      for (const particle of particles) play(particle, field, now);
      while (layer.childElementCount > MAX_PARTICLES) layer.firstChild?.remove();
    },
    clear: () => layer.replaceChildren(),
  };
}
