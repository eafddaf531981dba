/** Makes an element at the end of `parent`. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: Tag,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

/** Makes a button that shows SVG path data, stroked on a 24 × 24 grid. Its `title` is its name. */
export function iconButton(parent: Node, path: string, onClick: (event: MouseEvent) => void) {
  const button = make(parent, "button", { part: "button" });
  const add = (to: Node, tag: string) =>
    to.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  add(add(button, "svg"), "path").setAttribute("d", path);
  button.onclick = onClick;
  return button;
}
