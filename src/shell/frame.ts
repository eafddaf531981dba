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
  // Unseen marks at the field's origin and at the ends of its axes.
  const marks = [..."oxy"].map((id) => make(field, "s", { id }));
  const painter = createPainter(canvas);
  let size: Size = { width: 4, height: 3 };

  const frame = {
    root,
    hud,
    stage,
    field,
    painter,
    bar: make(root, "div", { part: "bar" }),
    /** The message card, and the live region for screen readers. */
    card: make(root, "div", { part: "card", hidden: "" }),
    voice: make(root, "p", { role: "status" }),
    /** Add-ons append their own rules. */
    css,

    /**
     * Measures where the field is now, since the page may move, zoom, turn or mirror it at any time.
     * The result says where a pointer event is on it, in logical pixels.
     */
    locator(): (event: Point) => Point {
      const [origin, right, bottom] = marks.map((mark): Point => mark.getBoundingClientRect()) as [
        Point,
        Point,
        Point,
      ];
      // The signed area that two points span with the origin. A ratio of areas survives any such change.
      const area = (a: Point, b: Point) =>
        (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
      return (event) => ({
        x: (area(event, bottom) / area(right, bottom)) * size.width,
        y: (area(right, event) / area(right, bottom)) * size.height,
      });
    },

    /** Brings styles, colours and the canvas's resolution in line with the game and the page. */
    dress(fieldSize = size): void {
      size = fieldSize;
      // A sheet belongs to one document, and the element may have moved to another.
      const sheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
      // A swatch's transition tells of a new colour with no polling. The last two rules
      // make one for a new language and for a new pixel ratio, too.
      sheet.replaceSync(
        `${SWATCH_RULES}${frame.css}:host{--ratio:${size.width / size.height}}` +
          `:host(:is(${TRANSLATED}))>i{opacity:0}@media(resolution:${devicePixelRatio}x){:host>i{scale:0}}`,
      );
      shadow.adoptedStyleSheets = [sheet];
      // Light text means a dark page, however the page came by it. The swatch gives `lab(L a b)`.
      const lightness = Number.parseFloat(getComputedStyle(page).backgroundColor.slice(4));
      root.id = lightness > 60 ? "dark" : "";
      for (const swatch of swatches) painter.colors[swatch.id] = getComputedStyle(swatch).color;

      // A game that is scaled down may be on its way in, so it never gets fewer pixels for that.
      canvas.width = Math.round(
        Math.max(field.getBoundingClientRect().width, field.clientWidth - 1, 1) * devicePixelRatio,
      );
      canvas.height = Math.round((canvas.width * size.height) / size.width);
      painter.forget();
    },
  };
  return frame;
}

export type Frame = ReturnType<typeof createFrame>;
