// Path data on a 24 × 24 grid.

/** Drawn anticlockwise, so that inside a clockwise outline it is a hole. */
const dot = (x: number, y: number, radius: number) =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const BOMB = `${dot(10, 14, 8)}M13 8l3 3 6-6-3-3z`;
const MAGNET = "M3 8h6v5a3 3 0 0 0 6 0V8h6v5a9 9 0 0 1-18 0zm0-6h6v4H3zm12 0h6v4h-6z";
const DIE = `M3 3h18v18H3z${dot(7, 7, 2)}${dot(12, 12, 2)}${dot(17, 17, 2)}`;

export const LIGHTNING = "M15 1 4 14h7l-2 9 11-13h-7z";

export const BONUS_ICONS: Record<string, string> = {
  0: dot(12, 12, 5),
  1: dot(6, 12, 5) + dot(18, 12, 5),
  2: dot(12, 6, 5) + dot(6, 16, 5) + dot(18, 16, 5),
  3: "M7 4h10l5 6-10 12L2 10z",
  4: "M12 1l3 8h8l-6 5 2 8-7-5-7 5 2-8-6-5h8z",
  5: "M2 6l6 5 4-8 4 8 6-5-2 14H4z",
  g: "M9 3h6l2 7H7zM3 12h6l2 7H1zm12 0h6l2 7H13z",
  l: "M12 22 3 13a5 5 0 0 1 9-7 5 5 0 0 1 9 7z",
  "+": "M0 12l7-7v5h10V5l7 7-7 7v-5H7v5z",
  "-": "M0 10h4V5l7 7-7 7v-5H0zm24 0h-4V5l-7 7 7 7v-5h4z",
  "<": "M1 15a8 10 0 0 1 16-2l1-5h6v4l-7 4v4h-4v-3H7v3H3v-4z",
  ">": "M2 4l10 8-10 8zm11 0 10 8-10 8z",
  s: "M12 1l6 11a7 7 0 1 1-12 0z",
  f: "M10 1h4v7l6-3 2 3-6 4 6 4-2 3-6-3v7h-4v-7l-6 3-2-3 6-4-6-4 2-3 6 3z",
  p: "M12 0l6 8h-4v8h8v5H2v-5h8V8H6z",
  "~": `M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3z${dot(9, 10, 2)}${dot(15, 10, 2)}`,
  b: `${dot(8, 15, 6)}M15 2h3v4h4v3h-4v4h-3V9h-4V6h4z`,
  w: "M12 2l9 3q0 13-9 18Q3 18 3 5z",
  m: LIGHTNING,
  W: "M11 3a9 9 0 0 0-1 18l2-6-4-4zm4 0-3 7 4 5-2 6a9 9 0 0 0 1-18z",
  "*": BOMB,
  c: DIE,
  "}": MAGNET,
  "{": "M3 16h6v-5a3 3 0 0 1 6 0v5h6v-5a9 9 0 0 0-18 0zm0 2h6v4H3zm12 0h6v4h-6z",
  "&": "M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6z",
  "!": "M6 3l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z",
  j: "M9 2h10v13a7 7 0 0 1-14 0h4a3 3 0 0 0 6 0V6H9z",
  d: "M11 2a10 10 0 1 0 11 12A8 8 0 0 1 11 2z",
  "?": "M5 8a7 7 0 1 1 9 6.7V17h-4v-6h2a3 3 0 1 0-3-3zm5 11h4v4h-4z",
};

/** One mark for each hit left, so that colour is never the only sign. */
const marks = (mark: (x: number) => string) =>
  [[12], [7, 17], [3, 12, 21]].map((places) => places.map(mark).join(""));
const [a = "", b = "", c = ""] = marks((x) => dot(x, 12, 3));
const [x = "", y = "", z = ""] = marks((x) => `M${x} 4q7 8 0 16q-7-8 0-16`);

export const BRICK_ICONS: Record<string, string> = {
  a,
  b,
  c,
  x,
  y,
  z,
  "*": BOMB,
  "!": "M10 22v-7Q1 15 1 5q9 0 11 6 2-8 11-8 0 11-9 11v8z",
  "@": DIE,
  "#": "M-6 4h17v7H-6zm19 0h17v7H13zM-6 13h8v7h-8zm10 0h16v7H4zm18 0h8v7h-8z",
  E: dot(-3, 6, 2) + dot(27, 6, 2) + dot(-3, 18, 2) + dot(27, 18, 2),
};
