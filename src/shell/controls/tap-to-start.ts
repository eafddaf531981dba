import type { AddOn } from "../cabinet-types.ts";

/** A click anywhere on the field starts or resumes play. A swipe that scrolls the page does not. */
export const tapToStart: AddOn = (cabinet) => {
  cabinet.frame.field.onclick = () => cabinet.next || cabinet.start();
};
