import type { Mode } from "../../../core/game.ts";
import { Run } from "../../../core/run.ts";
import { oneOf, SetupError } from "../../../core/setup.ts";
import { loadReel, type Reel } from "../../../replay/reel.ts";
import type { Replay } from "../../../replay/replay.ts";
import type { Cabinet, Order } from "../../../shell/cabinet-types.ts";
import { describeScore } from "../../../shell/later/words.ts";
import type { Play } from "../../../shell/play.ts";
import { matters } from "../matters.ts";
import { addAlarm } from "./alarm.ts";
import { addGhost } from "./ghost.ts";
import { createProjector, type Projector } from "./projector.ts";
import { addRace } from "./race.ts";
import { readInShifts } from "./read-in-shifts.ts";
import css from "./theatre.css?inline";
import type { Toast } from "./toast.ts";
import { addTransport } from "./transport.ts";

/** The attributes that choose a run. A replay sets them all aside, and never writes to them. */
const SETUP = ["mode", "level", "src", "stage", "seed", "speed", "lives", "board", "modifiers"];

/** A replay that has the cabinet, to be watched or raced. */
interface Show {
  reel: Reel;
  /** A new run of the replay's set-up. */
  run(): Run;
  /** The set-up is the owner's choice, so the page may hear of runs that are played on it. */
  isTrusted: boolean;
  /** It came from an attribute or the address, not from a button. */
  isLinked: boolean;
  isRace: boolean;
  projector?: Projector | undefined;
}

/** Lends the cabinet to a replay, and gives it back as it was. */
export function createTheatre(cabinet: Cabinet, toast: Toast) {
  const { host, game, frame, emit } = cabinet;
  frame.css += css;
  let show: Show | undefined;
  /** The run that the player would have gone on with, and the attributes that it was made from. */
  let waiting: { play: Play | undefined; attributes: string } | undefined;

  const attributesNow = () => JSON.stringify(SETUP.map((name) => host.getAttribute(name)));
  const projector = () => (show?.projector === cabinet.play ? show?.projector : undefined);
  const rival = () => (show?.isRace ? show.reel : undefined);

  async function loadMode(name: string, mode: string): Promise<Mode> {
    if (name !== game.name) throw new SetupError(`It is a run of ${name}, not of ${game.name}.`);
    return game.modes[oneOf("mode", mode, Object.keys(game.modes))]?.() as Mode;
  }

  function changeTo(next: Show | undefined) {
    show = next;
    frame.field.focus();
    cabinet.load("replay");
  }
  const leave = () => changeTo(undefined);
  const race = () => changeTo(show && { ...show, isRace: true, projector: undefined });

  const outcome = () => describeScore(cabinet, show?.reel.end.score ?? 0);

  function takeOver(play: Play) {
    cabinet.play = play;
    cabinet.next = undefined;
    cabinet.refresh();
  }

  /** Puts the right run in the place of the one that the cabinet has just made. */
  function settle() {
    const isLoaded = cabinet.status !== "loading" && cabinet.order?.run === show?.run;
    if (!isLoaded || !cabinet.play) return;
    if (show && !show.isRace && !projector()) {
      // Only `reset()` takes away a projector that was running, and that leaves it at rest.
      const isCalm = show.isLinked && matchMedia("(prefers-reduced-motion)").matches;
      const isPaused = isCalm || Boolean(show.projector);
      show.projector = createProjector(show.reel, (happening) => cabinet.tell("happen", happening));
      show.projector.isPaused = isPaused;
      takeOver(show.projector);
    } else if (!show && waiting) {
      const { play, attributes } = waiting;
      waiting = undefined;
      if (play && attributes === attributesNow()) takeOver(play);
    }
  }

  addTransport(cabinet, toast, { projector, outcome, race, leave });
  addAlarm(cabinet, () => projector()?.wait());
  addGhost(cabinet, rival);
  addRace(cabinet, toast, rival, leave);

  cabinet.emit = (type, detail) => {
    if (!show || type === "error" || (show.isRace && show.isTrusted)) emit(type, detail);
  };

  cabinet.on("change", () => {
    settle();
    frame.root.dataset.replay = show && cabinet.play ? (show.isRace ? "race" : "watch") : "";
  });

  return {
    /** Checks a replay and has it shown from the next load on. Throws if it does not hold. */
    async open(source: Replay | string, isTrusted: boolean, { isLinked = false } = {}) {
      const reel = await loadReel(
        typeof source === "string" ? await readInShifts(source) : source,
        loadMode,
      );
      if (!show) {
        cabinet.pause();
        const play = cabinet.status === "loading" ? undefined : (cabinet.next ?? cabinet.play);
        waiting ??= { play, attributes: attributesNow() };
      }
      const run = () => new Run(reel.mode.rules, reel.replay.setup);
      show = { reel, run, isTrusted, isLinked, isRace: false };
    },

    close() {
      show = undefined;
    },

    isTrusted: () => show?.isTrusted ?? true,

    /** Has the cabinet load the replay's mode and set-up instead of the page's. */
    amend(order: Order) {
      // When the page asks for another game, a replay that the player opened makes way.
      if (!show?.isLinked && waiting?.attributes !== attributesNow()) show = undefined;
      if (!show) return;
      const { reel, run, isRace } = show;
      const { mode, speed, seed } = reel.replay.setup;
      const { texts, href, seed: ownersSeed } = order.asked;
      order.asked = {
        mode,
        speed,
        // Two runs that differ only in a seed that the rules ignore compete for the same best.
        seed: matters("seed", reel.mode.rules, reel.replay.setup) ? `${seed}` : ownersSeed,
        texts,
        // A level from a link may be as easy as its sender likes, so winning it opens no gate.
        href: isRace ? undefined : href,
      };
      order.run = run;
      order.isWatched = !isRace;
    },
  };
}

export type Theatre = ReturnType<typeof createTheatre>;
