/** Rules count time in whole units of 1/300 s, which express 10, 30 and 80 ms and 60 Hz exactly. */
export const SECOND = 300;

export const fromMilliseconds = (milliseconds: number): number => (milliseconds * SECOND) / 1000;

export const toMilliseconds = (units: number): number => Math.round((units * 1000) / SECOND);
