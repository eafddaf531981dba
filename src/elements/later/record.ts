import type { Run } from "../../core/run.ts";
import { writeReplay } from "../../replay/codec.ts";
import type { Cabinet } from "../../shell/cabinet-types.ts";
import type { Projector } from "./replay/projector.ts";

/** A run as replay text. Without one it is the present run, or all of a replay that is being watched. */
export function record({ play, error }: Cabinet, run?: Run): string {
  const source = run ?? (play as Partial<Projector> | undefined)?.replay ?? play?.run;
  if (!source) throw new Error(`There is no run to record. ${error ?? "The game is loading."}`);
  return writeReplay(source);
}
