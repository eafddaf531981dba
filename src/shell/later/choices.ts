import { make } from "../dom.ts";

export interface Choice {
  label: string;
  isChosen: boolean;
  choose(): void;
}

/** A labelled row of buttons. Each has a key, by which it gets focus back when the row is rebuilt. */
export function addChoices(parent: Node, legend: string, choices: Choice[]): HTMLFieldSetElement {
  const group = make(parent, "fieldset");
  make(group, "legend").textContent = legend;
  for (const { label, isChosen, choose } of choices) {
    const button = make(group, "button", {
      part: "button choice",
      "data-key": `${legend}/${label}`,
    });
    button.textContent = label;
    button.ariaPressed = `${isChosen}`;
    button.onclick = choose;
  }
  return group;
}
