import {
  BOARDS,
  MODIFIERS,
  readBoard,
  readModifiers,
  writeModifiers,
} from "../../../games/snake/arcade/choices.ts";
import type { AddOn } from "../../../shell/cabinet-types.ts";
import { addChoices } from "../../../shell/later/choices.ts";
import { say } from "../../../shell/later/words.ts";
import { TEXTS } from "./texts.ts";

/** Offers `board` and `modifiers` in the sheet of options. */
export const addOn: AddOn = (cabinet) => {
  const { host } = cabinet;
  const label = (key: string) => say(cabinet, key, 0, TEXTS);

  cabinet.on("options", (sheet) => {
    const setup = cabinet.play?.run.setup;
    // A daily challenge is the same for everyone.
    if (!setup || setup.mode === "classic" || cabinet.order?.day !== undefined) return;
    // A given level brings its own size and walls.
    if (!setup.level) {
      addChoices(
        sheet,
        label("board"),
        BOARDS.map((board) => ({
          label: label(`board-${board}`),
          isChosen: board === readBoard(setup.board),
          choose: () => host.setAttribute("board", board),
        })),
      );
    }
    if (setup.mode !== "arcade") return;
    const chosen = readModifiers(setup.modifiers);
    addChoices(
      sheet,
      label("modifiers"),
      MODIFIERS.filter((modifier) => modifier !== "walls" || !setup.level).map((modifier) => {
        const isChosen = chosen.includes(modifier);
        const toggled = isChosen
          ? chosen.filter((each) => each !== modifier)
          : [...chosen, modifier];
        return {
          label: label(`modifier-${modifier}`),
          isChosen,
          choose: () => host.setAttribute("modifiers", writeModifiers(toggled)),
        };
      }),
    );
  });
};
