import type { Game } from "../core/game.ts";
import type { Setup } from "../core/setup.ts";
import type { Cabinet, Hooks } from "./cabinet-types.ts";
import { endTask } from "./end-task.ts";
import { createFrame } from "./frame.ts";
import { createRun, fillOrder, readOrder } from "./order.ts";
import { createPacer } from "./pacer.ts";
import { createPlay, type Play } from "./play.ts";
import { SHELL_TEXTS } from "./texts.ts";

/** Attributes that can change without ending the run. */
const COSMETIC = /theme|sound|lang|texts|href/;

/** Turns attributes into runs, moves into play, and play into events. */
export function createCabinet(host: HTMLElement, game: Game, emit: Cabinet["emit"]): Cabinet {
  const hooks: { [Name in keyof Hooks]?: Hooks[Name][] } = {};
  let playing: AbortController | undefined;
  let loads = 0;
  let isStale = true;
  let carried: Partial<Setup> | undefined;

  function tell<Name extends keyof Hooks>(name: Name, ...values: Parameters<Hooks[Name]>) {
    for (const hook of hooks[name] ?? []) (hook as (...values: unknown[]) => void)(...values);
  }

  function newPlay(changes?: Partial<Setup>): Play | undefined {
    const { order, mode, setup } = cabinet;
    if (!order || !mode || !setup) return;
    const run = order.run?.() ?? createRun(order, mode, { ...setup, ...changes });
    run.listener = (happening) => tell("happen", happening);
    return createPlay(run);
  }

  function begin(play: Play | undefined) {
    cabinet.play = play;
    cabinet.shown = play?.run;
    cabinet.next = undefined;
  }

  function readStatus() {
    const { play } = cabinet;
    if (isStale) return "loading";
    return play?.isPaused ? "paused" : (play?.run.state.status ?? "error");
  }

  async function read(load: number) {
    // Attributes often change several at a time, and only the last reading counts.
    await cabinet.loading;
    if (load !== loads) return;
    cabinet.error = undefined;
    try {
      const order = readOrder(host);
      for (const hook of hooks.load ?? []) await hook(order);
      const filled = await fillOrder(order, game);
      if (load !== loads) return;
      [cabinet.mode, cabinet.setup] = filled;
      cabinet.order = order;
      if (isStale || !cabinet.play) begin(newPlay());
      cabinet.next &&= newPlay(carried);
    } catch (error) {
      cabinet.order = undefined;
      begin(undefined);
      cabinet.error = (error as Error).message;
    }
    // Building the frame, beginning a run and drawing it would together hold the page up.
    if (isStale) await endTask();
    if (load !== loads) return;
    isStale = false;
    cabinet.loading = undefined;
    refresh();
    if (cabinet.error) cabinet.emit("error", { message: cabinet.error });
  }

  function update() {
    if (cabinet.status === "playing") cabinet.play?.catchUp();
    if (readStatus() === cabinet.status) tell("tick");
    else refresh();
  }

  function refresh() {
    const { status: before, play, setup } = cabinet;
    const run = play?.run;
    const status = readStatus();
    cabinet.status = status;
    const hasEnded = run && setup && !cabinet.next && (status === "won" || status === "lost");
    if (hasEnded) {
      carried = run.rules.carry?.(run.state, run.setup, setup);
      cabinet.next = newPlay(carried);
      cabinet.finished.push(run);
    }
    cabinet.shown = run;

    if (status !== "playing") playing?.abort();
    else if (before !== "playing") {
      playing = new AbortController();
      tell("play", playing.signal);
    }
    tell("change");
    tell("tick");
    if (before !== "playing" && before !== "paused" && status === "playing") cabinet.emit("start");
    if (hasEnded) cabinet.emit("end", { status, score: run.state.score });
  }

  function setPaused(isPaused: boolean) {
    const { play } = cabinet;
    // Keys and buttons that go up during a pause are never heard of, so all are let go now.
    if (play?.run.state.status === "playing") play.send("release");
    if (play) play.isPaused = isPaused && play.run.state.status === "playing";
    update();
  }

  const cabinet: Cabinet = {
    host,
    game,
    frame: createFrame(host),
    pacer: createPacer(update),
    status: "loading",
    loading: endTask(),
    finished: [],
    texts: {},
    formatNumber: String,
    tell,
    update,
    refresh,

    on(name, hook) {
      hooks[name] ??= [];
      hooks[name].push(hook as never);
    },
    emit: (type, detail) => cabinet.connection && emit(type, detail),
    text: (key) => `${cabinet.texts[key] ?? cabinet.mode?.texts[key] ?? SHELL_TEXTS[key] ?? ""}`,

    connect() {
      cabinet.connection = new AbortController();
      tell("connect", cabinet.connection.signal);
      cabinet.load();
    },
    disconnect() {
      cabinet.connection?.abort();
      cabinet.connection = undefined;
      cabinet.pause();
    },

    load(attribute) {
      if (attribute && !COSMETIC.test(attribute)) isStale = true;
      cabinet.loading = read(++loads);
      if (isStale) update();
    },

    start() {
      if (cabinet.next) begin(cabinet.next);
      cabinet.play?.send("start");
      cabinet.resume();
    },
    pause: () => setPaused(true),
    resume() {
      if (cabinet.play?.isPaused) setPaused(false);
      else update();
    },
    reset(setup) {
      begin(newPlay(setup));
      refresh();
    },
    togglePlay() {
      if (cabinet.status === "playing") cabinet.pause();
      else cabinet.start();
    },

    send(kind, x, y, play = cabinet.play) {
      const wakes = /turn|press|point/.test(kind);
      if (!play || isStale || (cabinet.status !== "playing" && !wakes)) return false;

      // A direction starts or resumes play even where it means nothing to the rules.
      if (kind === "turn") play.send("start");
      const isTaken = play.send(kind, x, y);
      if (isTaken || kind === "turn") {
        play.isPaused = false;
        if (play !== cabinet.play) begin(play);
      }
      update();
      return isTaken;
    },
  };
  return cabinet;
}
