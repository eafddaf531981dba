import type { State } from "../core/rules.ts";
import type { Setup, Speed } from "../core/setup.ts";
import { toMilliseconds } from "../core/time.ts";
import { loadMode } from "../games/load.ts";
import { type AuditOptions, audit } from "./audit.ts";
import { ownLevel } from "./check-setup.ts";
import { readReplay } from "./codec.ts";
import { type RefusalCode, ReplayError } from "./refusal.ts";

/** What the rules make of a replay. Nothing here is taken on trust. */
export interface Accepted {
  valid: true;
  game: string;
  mode: string;
  /** A run that is not finished is `playing`, or `ready` if it never began. */
  status: State["status"];
  score: number;
  seconds: number;
  /** The slowest speed that the run used. */
  speed: Speed;
  /** The level is not the mode's own for that stage. */
  customLevel: boolean;
  setup: Setup;
}

export interface Refused {
  valid: false;
  reason: string;
  code: RefusalCode;
}

export type ReplayVerdict = Accepted | Refused;

/** Plays a replay's text or link again, and says what it comes to or why it is refused. */
export async function verify(
  text: string,
  options: Pick<AuditOptions, "milliseconds"> = {},
): Promise<ReplayVerdict> {
  try {
    // A server may pass on whatever a request held.
    const given = readReplay(typeof text === "string" ? text : "");
    const { replay, mode, end } = await audit(given, loadMode, options);
    const { setup } = replay;
    return {
      valid: true,
      game: setup.game,
      mode: setup.mode,
      status: end.status,
      score: end.score,
      seconds: toMilliseconds(end.time) / 1000,
      speed: end.slowest ?? setup.speed,
      customLevel: setup.level !== undefined && setup.level !== (await ownLevel(mode, setup)),
      setup,
    };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return { valid: false, reason: error.message, code: error.code };
  }
}
