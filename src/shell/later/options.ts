import type { AddOn } from "../cabinet-types.ts";
import { make } from "../dom.ts";
import { addChoices } from "./choices.ts";
import css from "./options.css?inline";
import { say } from "./words.ts";

/** The sheet of options. A player's choices become attributes, as if the owner had set them. */
export const addOn: AddOn = (cabinet) => {
  const { host, frame } = cabinet;
  const opener = frame.bar.firstChild as HTMLButtonElement;
  const sheet = make(frame.root, "div", { part: "sheet", role: "group" });
  frame.css += css;
  let written = "";

  function setOpen(isOpen: boolean) {
    opener.ariaExpanded = `${isOpen}`;
    sheet.hidden = !isOpen;
    for (const covered of frame.root.querySelectorAll<HTMLElement>(":scope > div")) {
      covered.inert = isOpen && covered !== sheet && covered !== frame.bar;
    }
    if (isOpen) cabinet.pause();
    cabinet.refresh();
  }

  function close() {
    setOpen(false);
    frame.field.focus();
  }

  function fill() {
    cabinet.tell("options", sheet);
    addChoices(
      sheet,
      say(cabinet, "speed"),
      (cabinet.mode?.rules.speeds ?? []).map((speed) => ({
        label: say(cabinet, speed),
        isChosen: speed === cabinet.setup?.speed,
        choose() {
          // A new speed keeps the level that the player has reached.
          const stage = cabinet.shown?.setup.stage;
          if (stage && stage !== cabinet.setup?.stage) host.setAttribute("stage", `${stage}`);
          host.setAttribute("speed", speed);
        },
      })),
    );
    addChoices(
      sheet,
      say(cabinet, "sound"),
      [false, true].map((isOn) => ({
        label: say(cabinet, isOn ? "on" : "off"),
        isChosen: isOn === host.hasAttribute("sound"),
        choose: () => host.toggleAttribute("sound", isOn),
      })),
    );
    const done = make(sheet, "button", { part: "button primary", "data-key": "done" });
    done.textContent = say(cabinet, "done");
    done.onclick = close;
  }

  cabinet.on("change", () => {
    if (cabinet.status === "playing" && !sheet.hidden) return setOpen(false);
    const wanted = sheet.hidden
      ? ""
      : JSON.stringify([cabinet.order?.asked, cabinet.locale, host.hasAttribute("sound")]);
    if (wanted === written || cabinet.status === "loading") return;
    written = wanted;
    const focused = sheet.querySelector<HTMLElement>(":focus")?.dataset.key;
    sheet.ariaLabel = cabinet.text("options");
    sheet.textContent = "";
    if (!sheet.hidden) fill();
    [...sheet.querySelectorAll("button")].find(({ dataset }) => dataset.key === focused)?.focus();
  });

  sheet.onkeydown = ({ code }) => {
    if (code === "Escape") close();
  };
  opener.onclick = () => (sheet.hidden ? setOpen(true) : close());
  setOpen(true);
};
