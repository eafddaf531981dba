import type { Cabinet, Hooks } from "../cabinet-types.ts";

/** Hooks into `connect` for an add-on that may arrive when the element is on its page already. */
export function whileConnected(cabinet: Cabinet, hook: Hooks["connect"]): void {
  cabinet.on("connect", hook);
  if (cabinet.connection) hook(cabinet.connection.signal);
}
