import type { Mode } from "../core/game.ts";
import type { State } from "../core/rules.ts";
import { SECOND } from "../core/time.ts";
import { checkInputs } from "./check-inputs.ts";
import { checkSetup } from "./check-setup.ts";
import { REPLAY_LIMITS } from "./limits.ts";
import { Playback } from "./playback.ts";
import { ReplayError } from "./refusal.ts";
import { type Replay, rulesVersionOf } from "./replay.ts";

/** The clock is read after each stretch of the run. A whole second of a large swarm takes too long. */
const STRETCH = SECOND / 5;

export interface AuditOptions {
  /** The computing time after which the replay is refused as `too-costly`. */
  milliseconds?: number;
  /** After this many milliseconds of work, the page or server gets a turn. */
  shift?: number;
  /** Hears of the playback after each fifth of a second of the run. */
  onProgress?(playback: Playback): void;
}

/** A replay that holds, with its set-up as the rules took it, and how it ends. */
export interface Audited {
  replay: Replay;
  mode: Mode;
  end: State;
}

function checkVersion({ setup, rulesVersion }: Replay): void {
  const present = rulesVersionOf(setup);
  if (rulesVersion === present) return;
  const age = rulesVersion > present ? "newer" : "older";
  throw new ReplayError(
    `${age}-version`,
    `The replay was played by ${age} rules (version ${rulesVersion}) than these (version ${present}).`,
  );
}

function checkClaim({ claim, inputs }: Replay, { score, status, time }: State): void {
  if (status === "ready" && inputs.length) {
    throw new ReplayError("wrong-ending", "The run was called off, so it has no result.");
  }
  if (status !== claim.status || time !== claim.time) {
    const at = (units: number) => `at ${(units / SECOND).toFixed(3)} s`;
    throw new ReplayError(
      "wrong-ending",
      `The replay claims to be ${claim.status} ${at(claim.time)}, but the run is ${status} ${at(time)}.`,
    );
  }
  if (score !== claim.score) {
    throw new ReplayError(
      "wrong-score",
      `The replay claims a score of ${claim.score}, but the run scores ${score}.`,
    );
  }
}

async function playThrough(playback: Playback, end: number, options: AuditOptions) {
  const { milliseconds = REPLAY_LIMITS.milliseconds, shift = 40, onProgress } = options;
  let spent = 0;
  let shiftStart = performance.now();
  for (let time = 0; time < end + STRETCH; time += STRETCH) {
    playback.playTo(time);
    onProgress?.(playback);
    const worked = performance.now() - shiftStart;
    if (spent + worked > milliseconds) {
      throw new ReplayError("too-costly", `The replay takes over ${milliseconds} ms to check.`);
    }
    if (worked < shift) continue;
    spent += worked;
    await new Promise((resolve) => setTimeout(resolve));
    shiftStart = performance.now();
  }
}

/** Checks a replay from its set-up to its claim. Throws a `ReplayError` at the first fault. */
export async function audit(
  given: Replay,
  loadMode: (game: string, mode: string) => Promise<Mode>,
  options: AuditOptions = {},
): Promise<Audited> {
  try {
    const mode = await loadMode(given.setup.game, given.setup.mode);
    checkVersion(given);
    checkInputs(given, mode.players ?? 1);
    const replay = { ...given, setup: await checkSetup(given.setup, mode) };
    const playback = new Playback(mode.rules, replay);
    await playThrough(playback, replay.claim.time, options);
    checkClaim(replay, playback.run.state);
    return { replay, mode, end: playback.run.state };
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    const cause = (error as Error).message.slice(0, 300);
    throw new ReplayError("bad-setup", `The replay’s set-up cannot be played. ${cause}`);
  }
}
