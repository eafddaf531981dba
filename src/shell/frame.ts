import type { Point, Size } from "../core/geometry.ts";
import { make } from "./dom.ts";
import css from "./frame.css?inline";
import { createPainter } from "./painter.ts";
import { TRANSLATED } from "./texts.ts";
import { ROLES, SWATCH_RULES } from "./theme.ts";

/** The element's shadow tree: the score above, the field in the middle and the controls below. */
export function createFrame(host: HTMLElement) {
  const shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
  const page = make(shadow, "i");
  const root = make(shadow, "div", { part: "frame", lang: "en" });
  const swatches = ROLES.map((id) => make(root, "i", { id }));
  const hud = make(root, "div", { part: "hud" });
  const stage = make(root, "div", { part: "stage" });
  const field = make(stage, "div", {
    part: "field",
    tabindex: "0",
    role: "application",
    "aria-describedby": "hint",
  });
  const canvas = make(field, "canvas");
  const corners = [0, 1, 2].map(() => make(field, "s"));
  const painter = createPainter(canvas);
  let size: Size = { width: 4, height: 3 };
  let rules = "";

  /**
   * Takes a point on the field to the screen. It is measured afresh from three corners,
   * so it holds under any scrolling, zoom, rotation or mirroring.
   */
  function toScreen() {
    const [{ x, y }, right, bottom] = corners.map((each) => each.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const { width, height } = size;
    return new DOMMatrix([
      (right.x - x) / width,
      (right.y - y) / width,
      (bottom.x - x) / height,
      (bottom.y - y) / height,
      x,
      y,
    ]);
  }

  const frame = {
    root,
    hud,
    stage,
    field,
    painter,
    bar: make(root, "div", { part: "bar" }),
    /** The message card, and the live region for screen readers. */
    card: make(root, "div", { part: "card" }),
    voice: make(root, "p", { role: "status", class: "unseen" }),
    /** Add-ons append their own rules. */
    css,

    /** CSS pixels per logical pixel. */
    scale(): number {
      const { a, b } = toScreen();
      return Math.hypot(a, b);
    },

    /** Where a pointer event is on the field, in logical pixels. */
    locate: ({ clientX: x, clientY: y }: MouseEvent): Point =>
      toScreen().inverse().transformPoint({ x, y }),

    /** Brings styles, colours and the canvas's resolution in line with the game and the page. */
    dress(fieldSize = size): void {
      size = fieldSize;
      // A swatch's transition tells of a new colour with no polling. The last two rules
      // make one for a new language and for a new pixel ratio, too.
      const wanted =
        `${SWATCH_RULES}${frame.css}:host{--ratio:${size.width / size.height}}` +
        `:host(:is(${TRANSLATED}))>i{opacity:0}@media(resolution:${devicePixelRatio}x){:host>i{scale:0}}`;
      // A sheet belongs to one document, and is dropped when the element moves to another.
      if (wanted !== rules || !shadow.adoptedStyleSheets.length) {
        const sheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
        rules = wanted;
        sheet.replaceSync(rules);
        shadow.adoptedStyleSheets = [sheet];
      }
      // Light text means a dark page, however the page came by it. The swatch gives `lab(L a b)`.
      root.toggleAttribute(
        "data-dark",
        Number.parseFloat(getComputedStyle(page).backgroundColor.slice(4)) > 60,
      );
      for (const swatch of swatches) painter.colors[swatch.id] = getComputedStyle(swatch).color;

      // A game that is scaled down may be on its way in, so it never gets fewer pixels for that.
      canvas.width = Math.round(
        Math.max(frame.scale() * size.width, field.clientWidth - 1, 1) * devicePixelRatio,
      );
      canvas.height = Math.round((canvas.width * size.height) / size.width);
      painter.forget();
    },
  };
  return frame;
}

export type Frame = ReturnType<typeof createFrame>;
