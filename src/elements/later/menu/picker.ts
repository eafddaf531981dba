import { clamp } from "../../../core/geometry.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { addGroup, markChoice } from "../../../shell/later/choices.ts";
import { say } from "../../../shell/later/words.ts";
import { countStages } from "../../../shell/order.ts";
import { matters } from "../matters.ts";
import { seriesOf } from "./progress.ts";
import { progressOf, saveStage } from "./stages.ts";
import { TEXTS } from "./texts.ts";

/** A longer series shows this many levels around the present one, and its first and last. */
const MOST_SHOWN = 60;

function stagesShown(count: number, present: number): number[] {
  const length = Math.min(count, MOST_SHOWN);
  const first = clamp(present - MOST_SHOWN / 2, 1, count - length + 1);
  return [...new Set([1, ...Array.from({ length }, (_, index) => first + index), count])];
}

/** Adds a button for each level to the sheet. All are open, but an endless series only as far as it is won. */
export function addPicker(cabinet: Cabinet, sheet: HTMLElement): HTMLElement[] {
  const { host, game, order, mode } = cabinet;
  const setup = (cabinet.next ?? cabinet.play)?.run.setup;
  if (!order || !mode || !setup) return [];
  const series = seriesOf(order, setup.mode);
  if (!series || !(order.pack || matters("stage", mode.rules, setup))) return [];
  const present = setup.stage;
  const { won } = progressOf(game.name, series);
  const total = countStages(order, mode);
  const count = Number.isFinite(total) ? total : Math.max(present, (won.at(-1) ?? 0) + 1);
  if (count < 2) return [];

  const word = (key: string, number = 0) => say(cabinet, key, number, TEXTS);
  const isOwners = order.asked.level ?? order.asked.src;
  const nameOf = (stage: number) =>
    isOwners ? order.pack?.[stage - 1]?.name : word(`stage-${stage}`);
  const joined = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");
  const wins = won.filter((stage) => stage <= count).length;

  const group = addGroup(sheet, joined(word("levelNumber", present), nameOf(present)));
  group.className = "levels";
  if (wins) make(group.firstChild as Element, "small").textContent = word("levelsWon", wins);
  for (const stage of stagesShown(count, present)) {
    const isWon = won.includes(stage);
    const button = make(group, "button", { class: isWon ? "cleared" : "" });
    markChoice(button, `stage/${stage}`, stage === present);
    button.textContent = cabinet.formatNumber(stage);
    button.title = joined(word("levelNumber", stage), nameOf(stage), isWon && word("levelWon"));
    button.ariaLabel = button.title;
    button.onclick = () => {
      saveStage(game.name, series, stage);
      host.removeAttribute("stage");
      cabinet.load("stage");
    };
  }
  return [group];
}
