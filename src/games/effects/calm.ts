/**
 * Whether the player prefers reduced motion. That holds for a whole page, so it is kept once,
 * and views need not pass it around.
 */
export const motion = { isCalm: false };
