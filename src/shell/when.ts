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
    let isAdded = false;
    const isNeeded = () => {
      try {
        return !isAdded && (typeof need === "string" ? cabinet.host.matches(need) : need(cabinet));
      } catch {
        // Pages can forbid the use of storage and gamepads.
        return false;
      }
    };
    cabinet.on("load", async () => {
      if (!isNeeded()) return;
      isAdded = true;
      (await fetchIt()).addOn(cabinet);
    });
    cabinet.on("change", () => !cabinet.loading && isNeeded() && cabinet.load());
  };
