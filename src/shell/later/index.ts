import type { AddOn } from "../cabinet-types.ts";
import { TRANSLATED } from "../texts.ts";
import { when } from "../when.ts";

const ADD_ONS = [
  when(`[texts],${TRANSLATED}`, () => import("./language.ts")),
  when("[sound]", () => import("./sound.ts")),
  when(
    () => navigator.getGamepads().some(Boolean),
    () => import("./gamepad.ts"),
  ),
  when(
    ({ isCurious }) => isCurious,
    () => import("./options.ts"),
  ),
  when(
    ({ next }) => next ?? localStorage["pocket-arcade:played"],
    () => import("./results.ts"),
  ),
];

/** The shell's on-demand add-ons, each with what it waits for. */
export const addOn: AddOn = (cabinet) => {
  for (const each of ADD_ONS) each(cabinet);
};
