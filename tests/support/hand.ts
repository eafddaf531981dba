import { roll } from "../../src/core/random.ts";

/**
 * A human-like hand: strokes that speed up and slow down smoothly (minimum jerk) between random
 * places in a box, two or three a second with hardly a rest, and a tremor of about a pixel.
 * Returns its place as a function of milliseconds, which must not run backwards.
 */
export function createHand(box, seed = 1) {
  const luck = { seed };
  const share = () => roll(luck, 1000) / 1000;
  const anywhere = () => ({ x: box.x + share() * box.width, y: box.y + share() * box.height });
  let stroke = { to: { x: box.x + box.width / 2, y: box.y + box.height / 2 }, end: 0 };

  return (time) => {
    while (time >= stroke.end) {
      const { to: from, end: start } = stroke;
      stroke = {
        from,
        to: anywhere(),
        start,
        end: start + 250 + share() * 450,
        bow: share() - 0.5,
      };
    }
    const { from, to, start, end, bow } = stroke;
    const part = (time - start) / (end - start);
    const along = part ** 3 * (10 - 15 * part + 6 * part ** 2);
    const aside = bow * along * (1 - along);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return {
      x: from.x + dx * along - dy * aside + Math.sin(time / 17) * 0.7 + (share() - 0.5) * 0.4,
      y: from.y + dy * along + dx * aside + Math.sin(time / 15) * 0.7 + (share() - 0.5) * 0.4,
    };
  };
}
