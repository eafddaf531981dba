import type { AddOn } from "../shell/cabinet-types.ts";
import { onDemand } from "../shell/on-demand.ts";

/** What the five games fetch on demand. */
export const extras: AddOn = (cabinet) => {
  cabinet.getReplay = async (run) => (await import("./later/record.ts")).record(cabinet, run);
  onDemand(() => import("./later/extras.ts"))(cabinet);
};
