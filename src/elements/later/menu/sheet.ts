import type { AddOn } from "../../../shell/cabinet-types.ts";
import { createModeChooser } from "./modes.ts";
import { addPicker } from "./picker.ts";
import css from "./sheet.css?inline";

/** Puts the modes and the levels at the top of the sheet of options. */
export const addOn: AddOn = (cabinet) => {
  const addModes = createModeChooser(cabinet);
  cabinet.frame.css += css;
  cabinet.on("options", (sheet) => sheet.prepend(...addModes(sheet), ...addPicker(cabinet, sheet)));
};
