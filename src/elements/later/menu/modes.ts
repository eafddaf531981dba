import type { GameName } from "../../../games/list.ts";
import { modesFor } from "../../../levels/level.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { iconButton, make } from "../../../shell/dom.ts";
import { addGroup, markChoice } from "../../../shell/later/choices.ts";
import { say } from "../../../shell/later/words.ts";
import { ICONS } from "./icons.ts";
import { TEXTS } from "./texts.ts";

/** These mean something only in the mode that they were set for. */
const MODE_ATTRIBUTES = ["stage", "board", "modifiers"];

/** A gate and a replay stay as the owner made them, and an owner's levels keep to modes that can play them. */
function modesOffered({ host, game, order }: Cabinet): string[] {
  const all = Object.keys(game.modes);
  if (host.matches("[href],[replay]")) return [];
  if (!host.matches("[level],[src]")) return [...all, "daily"];
  if (!order?.pack || order.day !== undefined) return [];
  const able = modesFor(game.name as GameName, order.pack.map(({ text }) => text).join(""));
  return all.filter((name) => able.includes(name));
}

/** Returns what adds the list of modes to the sheet. */
export function createModeChooser(cabinet: Cabinet) {
  const { host, game } = cabinet;
  const setAside = new Map<string, (string | null)[]>();
  let wanted = "";

  const chosen = () =>
    host.getAttribute("mode")?.trim().toLowerCase() || (cabinet.setup?.mode ?? "classic");

  async function choose(name: string) {
    wanted = name;
    // If the mode cannot be fetched, the element says so once the attribute is set.
    const mode = await Promise.resolve(game.modes[name]?.()).catch(() => undefined);
    if (wanted !== name || name === chosen()) return;

    setAside.set(
      chosen(),
      MODE_ATTRIBUTES.map((attribute) => host.getAttribute(attribute)),
    );
    for (const [index, attribute] of MODE_ATTRIBUTES.entries()) {
      Reflect.set(host, attribute, setAside.get(name)?.[index]);
    }
    const speed = host.getAttribute("speed")?.trim().toLowerCase();
    if (mode && !mode.rules.speeds.some((each) => each === speed)) host.removeAttribute("speed");
    host.setAttribute("mode", name);
  }

  return (sheet: HTMLElement): HTMLElement[] => {
    const names = modesOffered(cabinet);
    if (names.length < 2) return [];
    const word = (key: string) => say(cabinet, key, 0, TEXTS);
    const group = addGroup(sheet, word("chooseMode"));
    group.className = "modes";
    for (const name of names) {
      const button = iconButton(group, ICONS[name] ?? "", () => choose(name));
      markChoice(button, `mode/${name}`, name === chosen());
      make(button, "strong").textContent = word(`mode-${name}`) || name;
      make(button, "small").textContent =
        word(`about-${game.name}-${name}`) || word(`about-${name}`);
    }
    return [group];
  };
}
