import type { Order } from "../cabinet-types.ts";
import { make } from "../dom.ts";
import { addChoices } from "./choices.ts";
import type { OrderAddOn } from "./extra.ts";
import css from "./options.css?inline";
import { say } from "./words.ts";

/** The sheet of options. A player's choices become attributes, as if the owner had set them. */
export const addOn: OrderAddOn = (cabinet) => {
  const { host, frame } = cabinet;
  const opener = frame.bar.firstChild as HTMLButtonElement;
  const sheet = make(frame.root, "div", { part: "sheet", role: "group" });
  // In the bar, the way out stays in sight however far the sheet scrolls.
  const done = make(frame.bar, "button", { part: "button primary done" });
  frame.bar.before(sheet);
  frame.css += css;
  let isOpen = false;
  /** What the sheet was filled from. Each reading of the attributes gives a new one. */
  let filledFrom: Order | string | undefined;
  /** The level that the player had reached when they chose a new setting. */
  let reached: number | undefined;

  function show(isShown: boolean) {
    opener.ariaExpanded = `${isShown}`;
    sheet.hidden = done.hidden = !isShown;
    for (const covered of frame.root.querySelectorAll<HTMLElement>(":scope > div")) {
      covered.inert = isShown && covered !== sheet && covered !== frame.bar;
    }
    filledFrom = undefined;
    sheet.textContent = "";
  }

  function open() {
    cabinet.pause();
    isOpen = true;
    cabinet.refresh();
  }

  function close() {
    isOpen = false;
    cabinet.refresh();
    frame.field.focus();
  }

  function addSpeeds(line: ParentNode) {
    // A daily challenge is the same for everyone.
    const speeds = cabinet.order?.day === undefined ? (cabinet.mode?.rules.speeds ?? []) : [];
    if (speeds.length < 2) return;
    const choices = speeds.map((speed) => ({
      label: say(cabinet, speed),
      isChosen: speed === cabinet.setup?.speed,
      choose: () => host.setAttribute("speed", speed),
    }));
    addChoices(line, say(cabinet, "speed"), choices);
  }

  function addSound(line: ParentNode) {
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
    sheet.append(...sheet.querySelectorAll(".seldom"));

    const buttons = [...sheet.querySelectorAll("button")];
    const wanted = buttons.find(({ dataset, ariaPressed }) =>
      focused ? dataset.key === focused : isOpening && ariaPressed === "true",
    );
    sheet.scrollTop = scrollTop;
    wanted?.focus({ preventScroll: true });
  }

  cabinet.on("change", () => {
    if (cabinet.status === "playing") isOpen = false;
    sheet.ariaLabel = cabinet.text("options");
    done.textContent = say(cabinet, "done");
    if (!isOpen && !sheet.hidden) show(false);
    // The sheet appears only once there is something to fill it with.
    if (cabinet.loading) return;
    reached = undefined;
    const source = cabinet.order ?? cabinet.error;
    if (!isOpen || source === filledFrom) return;
    if (sheet.hidden) show(true);
    filledFrom = source;
    fill();
  });

  // A new setting keeps the level. This hears of it after its button has begun the load.
  sheet.onclick = ({ target }) => {
    if (cabinet.status === "loading" && (target as Element).closest(".setting")) {
      reached = (cabinet.next ?? cabinet.play)?.run.setup.stage;
    }
  };
  sheet.onkeydown = frame.bar.onkeydown = (event) => {
    if (event.code !== "Escape" || sheet.hidden) return;
    // Otherwise a dialog around the game would close too.
    event.preventDefault();
    close();
  };
  done.onclick = close;
  opener.onclick = () => (sheet.hidden ? open() : close());
  show(false);
  open();

  return ({ asked }) => {
    if (reached) asked.stage = `${reached}`;
  };
};
