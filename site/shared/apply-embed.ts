import { ATTRIBUTES } from "../../src/shell/attributes.ts";
import { attributesOf, type Embed, propertiesOf } from "../snippets.ts";

/** Makes an element what an embed's snippet would make it. What is already so is left alone. */
export function applyEmbed(element: HTMLElement, embed: Embed): void {
  const wanted = new Map(attributesOf(embed));
  for (const name of [...ATTRIBUTES, "lang"]) {
    const value = wanted.get(name);
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
  for (const name of [...element.style]) element.style.removeProperty(name);
  for (const [name, color] of propertiesOf(embed)) element.style.setProperty(name, color);
}
