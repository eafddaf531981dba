import type { AddOn, Cabinet, Hooks } from "../cabinet-types.ts";
import { holds, type Need } from "../needs.ts";

/** An add-on with a say in the order. It returns what reads and amends that, at every load. */
export type OrderAddOn = (cabinet: Cabinet) => Hooks["load"];

/** An add-on that is fetched only once it is needed. */
export interface Extra {
  fetch(): Promise<{ addOn: AddOn | OrderAddOn }>;
  /** A selector. An element that matches it is refused if the fetch fails. */
  requiredBy?: string;
  /** When else to fetch it. Should that fail, the game plays without it. */
  wantedIf?: Need;
}

interface Slot extends Extra {
  isAsked?: boolean;
  read?: Hooks["load"] | undefined;
  failure?: unknown;
}

/** Fetches extras side by side as they are needed. They read each order in the list's order, whichever came first. */
export function addExtras(cabinet: Cabinet, extras: Extra[]): void {
  const slots = extras.map((extra): Slot => ({ ...extra }));
  const isRequired = ({ requiredBy }: Slot) => requiredBy && cabinet.host.matches(requiredBy);
  const isDue = (slot: Slot) =>
    !slot.isAsked && (isRequired(slot) || (slot.wantedIf && holds(slot.wantedIf, cabinet)));

  cabinet.on("load", async (order) => {
    const due = slots.filter(isDue);
    const fetched = await Promise.allSettled(due.map((slot) => slot.fetch()));
    for (const [index, slot] of due.entries()) {
      const outcome = fetched[index];
      slot.isAsked = true;
      if (outcome?.status === "fulfilled") slot.read = outcome.value.addOn(cabinet) as Slot["read"];
      else slot.failure = outcome?.reason;
    }
    for (const slot of slots) {
      if (slot.failure && isRequired(slot)) throw slot.failure;
      await slot.read?.(order);
    }
  });
  cabinet.on("change", () => !cabinet.loading && slots.some(isDue) && cabinet.load());
}
