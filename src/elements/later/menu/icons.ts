/** A picture for each mode's name: SVG path data, stroked on a 24 × 24 grid. */
export const ICONS: Record<string, string> = {
  classic: "M5 20h14v-4H5zm7-4V9m0 0a3 3 0 1 1 .01 0",
  daily: "M4 6h16v14H4zm0 4h16M8 4v3m8-3v3m-7 8 2 2 4-4",
  campaign: "M3 19l6-10 4 6 3-4 5 8zM9 9V3l4 1.5L9 6",
  swarm: "M5 6h1m6-2h1m6 3h1M9 10h1m5 2h1M4 14h1m6 2h1m7 1h1M6 20h1m8 0h1",
  arcade: "M13 3 5 14h6l-1 7 9-12h-6z",
  duel: "M4 20v-8h6V4m10 0v8h-6v8",
  shuffle: "M3 7h4l8 10h6m-3-3 3 3-3 3M3 17h4l8-10h6m-3-3 3 3-3 3",
  collect: "M12 20a8 8 0 1 1 .01 0M12 9v6",
  endless: "M12 12c-3-6-9-5-9 0s6 6 9 0 9-5 9 0-6 6-9 0",
  dark: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  doors: "M3 20h18M6 20V4h12v16m-4-8v1",
};
