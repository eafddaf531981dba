import { make } from "../dom.ts";

export interface Choice {
  label: string;
  isChosen: boolean;
  choose(): void;
}

/** An empty section of the sheet, under a heading. */
export function addGroup(parent: ParentNode, legend: string): HTMLFieldSetElement {
  const group = make(parent, "fieldset");
  make(group, "legend").textContent = legend;
  return group;
}

/** Makes a button one of a group's choices. By its key, it gets focus back when the sheet is refilled. */
export function markChoice(button: HTMLButtonElement, key: string, isChosen: boolean): void {
  button.part.value = "button choice";
  button.dataset.key = key;
  button.ariaPressed = `${isChosen}`;
}

/** A labelled row of buttons for one setting. */
export function addChoices(parent: ParentNode, legend: string, choices: Choice[]): void {
  const group = addGroup(parent, legend);
  group.className = "setting";
  for (const { label, isChosen, choose } of choices) {
    const button = make(group, "button");
    markChoice(button, `${legend}/${label}`, isChosen);
    button.textContent = label;
    button.onclick = choose;
  }
}
