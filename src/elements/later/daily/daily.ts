import { dailySetup } from "../../../games/daily.ts";
import type { GameName } from "../../../games/list.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import type { OrderAddOn } from "../../../shell/later/extra.ts";
import { say } from "../../../shell/later/words.ts";
import { TEXTS as SNAKE_TEXTS } from "../snake-options/texts.ts";
import { addStrip, today } from "./strip.ts";

/** Names the day's modifiers on the start screen, as the options do not show them. */
function addTwists(cabinet: Cabinet): void {
  const { card } = cabinet.frame;
  const line = make(card, "strong");
  card.querySelector("#hint")?.after(line);
  cabinet.on("change", () => {
    const { order } = cabinet;
    const names = order?.asked.modifiers
      ?.split(" ")
      .map((each) => say(cabinet, `modifier-${each}`, 0, SNAKE_TEXTS));
    line.hidden = order?.day === undefined || !names || cabinet.status !== "ready";
    line.textContent = names?.join(" · ") ?? "";
  });
}

/**
 * No game has a mode called `daily`. Today's challenge takes the place of that name,
 * and of every attribute that would make it another game.
 */
export const addOn: OrderAddOn = (cabinet) => {
  addStrip(cabinet);
  addTwists(cabinet);
  let day = today();

  return (order) => {
    const { asked } = order;
    if (asked.mode?.toLowerCase() !== "daily") return;
    // The day moves on only between runs.
    if (cabinet.status === "loading") day = today();
    const { mode, speed, seed, level, board, modifiers } = dailySetup(
      cabinet.game.name as GameName,
      day,
    );
    for (const attribute of ["src", "stage", "lives"]) delete asked[attribute];
    Object.assign(asked, { mode, speed, level, board, modifiers, seed: `${seed}` });
    order.day = day;
    if (level) order.pack = [{ text: level }];
  };
};
