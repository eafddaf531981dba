import type { Cabinet } from "./cabinet-types.ts";

/** CSS pixels per logical pixel, or a little more where the page has turned the field. */
export const scaleOf = ({ frame, mode, shown }: Cabinet): number =>
  mode && shown ? frame.field.getBoundingClientRect().width / mode.view.size(shown.state).width : 1;
