import frameCss from "../../src/shell/frame.css?raw";
import { PALETTE } from "../../src/shell/theme.ts";

export type Scheme = "light" | "dark";

export const FRAME_COLORS = ["background", "text", "accent"];

/** WCAG 2.2 asks for 4.5 : 1 for text and 3 : 1 for shapes. The accent is behind a button's text. */
const PAIRS = [
  ...["text", "accent"].map((front) => ({ front, back: "background", needed: 4.5 })),
  ...Object.keys(PALETTE)
    .filter((role) => role !== "field" && role !== "grid")
    .map((front) => ({ front, back: "field", needed: 3 })),
];

const DEFAULTS: Record<string, string> = {
  ...PALETTE,
  ...Object.fromEntries(
    [...frameCss.matchAll(/--arcade-(\w+), light-dark\((.+?)\)/g)].map(([, name, pair]) => [
      name,
      pair,
    ]),
  ),
};

/** The colour that a game has unless its owner sets one, in six digits. */
export function defaultColor(name: string, scheme: Scheme): string {
  const color = DEFAULTS[name]?.split(/, ?/)[scheme === "light" ? 0 : 1] ?? "";
  return color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
}

function luminance(color: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const share = Number.parseInt(color.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
}

export function contrast(one: string, other: string): number {
  const both = [one, other].map((color) => luminance(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** The pairs among `names` that an owner's colours make hard to tell apart, in their worst scheme. */
export function weakPairs(colors: Record<string, string>, names: string[], schemes: Scheme[]) {
  return PAIRS.filter(({ front, back }) => names.includes(front) && (colors[front] || colors[back]))
    .flatMap((pair) =>
      schemes
        .map((scheme) => {
          const colorOf = (name: string) => colors[name] ?? defaultColor(name, scheme);
          return { ...pair, scheme, ratio: contrast(colorOf(pair.front), colorOf(pair.back)) };
        })
        .sort((one, other) => one.ratio - other.ratio)
        .slice(0, 1),
    )
    .filter(({ ratio, needed }) => ratio < needed);
}
