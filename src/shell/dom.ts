function add<Made extends Element>(parent: ParentNode, element: Made, attributes: object): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  parent.append(element);
  return element;
}

/** Makes an element at the end of `parent`. */
export const make = <Tag extends keyof HTMLElementTagNameMap>(
  parent: ParentNode,
  tag: Tag,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] => add(parent, document.createElement(tag), attributes);

export const makeSvg = (parent: ParentNode, tag: string, attributes: object): SVGElement =>
  add(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

const STROKED = { width: 24, height: 24, fill: "none", stroke: "currentColor", "stroke-width": 2 };

/** Makes a button that shows SVG path data, stroked on a 24 × 24 grid. Its `title` is its name. */
export function iconButton(parent: ParentNode, path: string, onClick: (event: MouseEvent) => void) {
  const button = make(parent, "button", { part: "button" });
  makeSvg(makeSvg(button, "svg", STROKED), "path", { d: path });
  button.onclick = onClick;
  return button;
}
