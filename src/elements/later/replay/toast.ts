import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";

export interface Toast {
  /** Good news, which fades by itself. */
  cheer(message: string): void;
  /** Stays until the player does something else. `toCopy` is offered in a text box. */
  warn(message: string, toCopy?: string): void;
}

/** A line of news over the field, which screen readers hear too. */
export function createToast(cabinet: Cabinet): Toast {
  const { root } = cabinet.frame;
  const region = make(root, "p", { class: "toast", "aria-live": "polite" });
  const clear = () => region.replaceChildren();

  function show(message: string) {
    clear();
    const note = make(region, "span", { part: "toast" });
    note.textContent = message;
    return note;
  }

  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(type, ({ target }) => region.contains(target as Node) || clear(), true);
  }
  region.onanimationend = clear;

  return {
    cheer: (message) => show(message).classList.add("fades"),
    warn(message, toCopy) {
      const note = show(message);
      if (!toCopy) return;
      const box = make(note, "input", { readonly: "", "aria-label": message });
      box.value = toCopy;
      box.focus();
      box.select();
    },
  };
}
