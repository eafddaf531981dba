import type { AddOn, Order } from "../cabinet-types.ts";
import { make } from "../dom.ts";
import { addChoices } from "./choices.ts";
import css from "./options.css?inline";
import { say } from "./words.ts";

/** The sheet of options. A player's choices become attributes, as if the owner had set them. */
export const addOn: AddOn = (cabinet) => {
  const { host, frame } = cabinet;
  const opener = frame.bar.firstChild as HTMLButtonElement;
  const sheet = make(frame.root, "div", { part: "sheet", role: "group" });
  // In the bar, the way out stays in sight however far the sheet scrolls.
  const done = make(frame.bar, "button", { part: "button primary done" });
  frame.bar.before(sheet);
  frame.css += css;
  /** What the sheet was filled from. Each reading of the attributes gives a new one. */
  let filledFrom: Order | string | undefined;
  /** A new speed keeps the level that the player has reached. */
  let reached: number | undefined;

  function setOpen(isOpen: boolean) {
    opener.ariaExpanded = `${isOpen}`;
    sheet.hidden = done.hidden = !isOpen;
    for (const covered of frame.root.querySelectorAll<HTMLElement>(":scope > div")) {
      covered.inert = isOpen && covered !== sheet && covered !== frame.bar;
    }
    filledFrom = undefined;
    sheet.textContent = "";
    if (isOpen) cabinet.pause();
    cabinet.refresh();
  }

  function close() {
    setOpen(false);
    frame.field.focus();
  }

  function addSpeeds(line: Node) {
    // A daily challenge is the same for everyone.
    const speeds = cabinet.order?.asked.dailyDay ? [] : (cabinet.mode?.rules.speeds ?? []);
    if (speeds.length < 2) return;
    const choices = speeds.map((speed) => ({
      label: say(cabinet, speed),
      isChosen: speed === cabinet.setup?.speed,
      choose() {
        reached = (cabinet.next ?? cabinet.play)?.run.setup.stage;
        host.setAttribute("speed", speed);
        if (!cabinet.loading) reached = undefined;
      },
    }));
    addChoices(line, say(cabinet, "speed"), choices);
  }

  function addSound(line: Node) {
    const choices = [false, true].map((isOn) => ({
      label: say(cabinet, isOn ? "on" : "off"),
      isChosen: isOn === host.hasAttribute("sound"),
      choose: () => host.toggleAttribute("sound", isOn),
    }));
    addChoices(line, say(cabinet, "sound"), choices);
  }

  function fill() {
    const { scrollTop } = sheet;
    const isOpening = !sheet.firstChild && opener.matches(":focus");
    const focused = sheet.querySelector<HTMLElement>(":focus")?.dataset.key;
    sheet.textContent = "";
    cabinet.tell("options", sheet);
    const line = make(sheet, "div", { class: "brief" });
    addSpeeds(line);
    addSound(line);

    const buttons = [...sheet.querySelectorAll("button")];
    const wanted = buttons.find(({ dataset, ariaPressed }) =>
      focused ? dataset.key === focused : isOpening && ariaPressed === "true",
    );
    sheet.scrollTop = scrollTop;
    wanted?.focus({ preventScroll: true });
  }

  cabinet.on("load", ({ asked }) => {
    if (reached) asked.playerStage = `${reached}`;
  });

  cabinet.on("change", () => {
    if (cabinet.status === "playing" && !sheet.hidden) return setOpen(false);
    sheet.ariaLabel = cabinet.text("options");
    done.textContent = say(cabinet, "done");
    if (cabinet.loading) return;
    reached = undefined;
    const source = cabinet.order ?? cabinet.error;
    if (sheet.hidden || source === filledFrom) return;
    filledFrom = source;
    fill();
  });

  sheet.onkeydown = frame.bar.onkeydown = (event) => {
    if (event.code !== "Escape" || sheet.hidden) return;
    // Otherwise a dialog around the game would close too.
    event.preventDefault();
    close();
  };
  done.onclick = close;
  opener.onclick = () => (sheet.hidden ? setOpen(true) : close());
  setOpen(true);
};
