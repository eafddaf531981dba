import type { AddOn, Cabinet } from "./cabinet-types.ts";

/**
 * An add-on that is fetched only once it is needed: when the element matches a selector,
 * or a test passes. If that is so from the start, the game waits for it.
 */
export const when =
  (
    need: string | ((cabinet: Cabinet) => unknown),
    fetchIt: () => Promise<{ addOn: AddOn }>,
  ): AddOn =>
  (cabinet) => {
    let added: Promise<void> | undefined;
    const isNeeded = () => {
      try {
        return typeof need === "string" ? cabinet.host.matches(need) : need(cabinet);
      } catch {
        // Pages can forbid the use of storage and gamepads.
        return false;
      }
    };
    cabinet.on("load", () => {
      if (!isNeeded()) return;
      added ??= fetchIt().then(({ addOn }) => addOn(cabinet));
      // A failed fetch refuses a new set-up, but never spoils a game that is there.
      return cabinet.status === "loading" ? added : Promise.allSettled([added]);
    });
    cabinet.on("change", () => !added && !cabinet.loading && isNeeded() && cabinet.load());
  };
