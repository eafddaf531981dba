import { type Box, clamp, inset } from "../../../core/geometry.ts";
import { squareAt } from "../../../core/grid.ts";
import type { Pen, View } from "../../../core/view.ts";
import { WALL } from "../level.ts";
import { view as classic } from "../view.ts";
import { FIRST_DOOR } from "./add-doors.ts";
import { beatsLeft, type Door, type DoorsState, WARNING } from "./rules.ts";

const EXCLAMATION = "M10.5 6h3l-.5 8h-2zm0 9.5h3v3h-3z";

/** How much of the cell each leaf covers: when open, and at the end of its warning. */
const AJAR = 0.13;
const NEARLY_SHUT = 0.34;

/** In beats. The leaves slide back just before the rules open a door, so that players can time it. */
const OPENING = 0.06;
const SHUT_FOR = 0.8;

function leafShare(left: number): number {
  if (left > 0) return NEARLY_SHUT + (AJAR - NEARLY_SHUT) * Math.min(1, left / WARNING);
  return clamp((left + SHUT_FOR) / OPENING / 2, AJAR, 0.5);
}

/** Leaves slide out of the walls on either side. */
function leavesOf({ cells }: DoorsState, { cell }: Door, box: Box, share: number): Box[] {
  const length = box.width * share;
  const thickness = box.width * 0.6;
  const margin = (box.width - thickness) / 2;
  const isUpright = cells[cell - 1] === WALL || cells[cell + 1] === WALL;
  return [0, box.width - length].map((along) =>
    isUpright
      ? { x: box.x + along, y: box.y + margin, width: length, height: thickness }
      : { x: box.x + margin, y: box.y + along, width: thickness, height: length },
  );
}

function drawDoor(pen: Pen, state: DoorsState, door: Door, now: number): void {
  const box = squareAt(door.cell, state.columns, state.side);
  const left = beatsLeft(state, door, now);
  const isWarning = left > 0 && left <= WARNING;
  const color = isWarning ? "hazard" : door.kind === FIRST_DOOR ? "brick-4" : "brick-3";
  // The tint is the whole cell, because all of it is the door.
  pen.alpha = left > 0 ? 0.14 : 0.4;
  pen.fill(box, color);
  pen.alpha = 1;
  for (const leaf of leavesOf(state, door, box, leafShare(left))) {
    pen.tile(leaf, color, state.side / 14);
  }
  if (isWarning) pen.icon(inset(box, state.side / 5), "ball", EXCLAMATION);
}

export const view: View<DoorsState> = {
  ...classic,
  isMoving: ({ doors }) => doors.length > 0,

  actors(pen, state, moment) {
    for (const door of state.doors) drawDoor(pen, state, door, moment.now);
    classic.actors(pen, state, moment);
  },
};
