import type { Color } from "../../../core/view.ts";

const COLOURS: [bricks: string, colour: Color][] = [
  ["d", "brick-1"],
  ["e", "#f83"],
  ["fF", "#fc3"],
  ["gG", "#7c3"],
  ["hH", "brick-3"],
  ["iI", "brick-4"],
  ["jJ", "brick-5"],
  ["kK", "#f8c"],
  ["a", "#abc"],
  ["b", "#89b"],
  ["cv", "#679"],
  ["xyz", "#284"],
  ["*", "hazard"],
  ["!", "#a63"],
  ["E", "#556"],
];

export const colourOf = (brick: string): Color =>
  COLOURS.find(([bricks]) => bricks.includes(brick))?.[1] ?? "wall";
