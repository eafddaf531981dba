import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { iconButton, make } from "../../../shell/dom.ts";
import { type TextKey, word } from "./texts.ts";

export const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14m8-14v14",
  step: "M6 6v12l9-6zm12 0v12",
  again: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
  close: "m6 6 12 12M18 6 6 18",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  save: "M12 4v11m-5-5 5 5 5-5M5 20h14",
};

/** A button with an icon and a name, which styles may hide. The name follows the language. */
export function addButton(
  cabinet: Cabinet,
  parent: ParentNode,
  key: TextKey,
  icon: string,
  onClick: () => void,
): HTMLButtonElement {
  const button = iconButton(parent, icon, onClick);
  const label = make(button, "small");
  const name = () => (button.title = label.textContent = word(cabinet, key));
  name();
  cabinet.on("change", name);
  return button;
}
