import type { Pen } from "../../../core/view.ts";
import { BONUSES } from "../../../games/breakout/campaign/kinds.ts";
import { drawBonus, drawBrick } from "../../../games/breakout/campaign/pieces.ts";
import type { AddOn } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { say } from "../../../shell/later/words.ts";
import css from "./legend.css?inline";
import { svgPen } from "./svg-pen.ts";
import { SHOWN_BRICKS, TEXTS } from "./texts.ts";

const SIDE = 32;

type Entry = [key: string, draw: (pen: Pen) => void];

const bonusEntries = (harmful: boolean) =>
  Object.keys(BONUSES)
    .filter((bonus) => BONUSES[bonus]?.harmful === harmful)
    .map(
      (bonus): Entry => [
        `bonus-${bonus}`,
        (pen) => drawBonus(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, bonus),
      ],
    );

const brickEntries = SHOWN_BRICKS.map(
  (brick): Entry => [
    `brick-${brick}`,
    (pen) => {
      pen.alpha = brick === "v" ? 0.25 : 1;
      drawBrick(pen, { x: 0, y: 6, width: SIDE, height: 20 }, brick);
    },
  ],
);

const SECTIONS = {
  "legend-helpful": bonusEntries(false),
  "legend-harmful": bonusEntries(true),
  "legend-bricks": brickEntries,
};

/** Explains the campaign's bonuses and bricks in the sheet of options. */
export const addOn: AddOn = (cabinet) => {
  const { frame } = cabinet;
  const label = (key: string) => say(cabinet, key, 0, TEXTS);
  // The sheet is rebuilt after every choice, and should not fold the legend up.
  let details: HTMLDetailsElement | undefined;
  frame.css += css;

  cabinet.on("options", (sheet) => {
    if (cabinet.setup?.mode !== "campaign") return;
    const isOpen = details?.open ?? false;
    details = make(sheet, "details", { part: "legend" });
    details.open = isOpen;
    make(details, "summary").textContent = label("legend");
    for (const [heading, entries] of Object.entries(SECTIONS)) {
      make(details, "p", { id: heading }).textContent = label(heading);
      const list = make(details, "ul", { "aria-labelledby": heading });
      for (const [key, draw] of entries) {
        const item = make(list, "li");
        draw(svgPen(item, SIDE, frame.painter.colors));
        const words = make(item, "span");
        make(words, "strong").textContent = label(key);
        words.append(label(`${key}-meaning`));
      }
    }
  });
};
