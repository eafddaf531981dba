import type { Game, Mode, Texts } from "../core/game.ts";
import type { Point } from "../core/geometry.ts";
import type { Happening, InputKind } from "../core/rules.ts";
import type { Run } from "../core/run.ts";
import type { Setup } from "../core/setup.ts";
import type { Pen } from "../core/view.ts";
import type { Status } from "./element-types.ts";
import type { Frame } from "./frame.ts";
import type { Pacer } from "./pacer.ts";
import type { Play } from "./play.ts";

/** What an element's attributes ask for. */
export interface Order {
  /** The attributes that make a set-up. An add-on may change them while loading. */
  asked: Record<string, string | undefined>;
  /** Levels that take the place of the mode's own. */
  pack?: readonly { text: string; name?: string; author?: string }[];
  /** The day whose challenge this is. */
  day?: number | undefined;
  /** Makes every run, where a replay dictates the set-up. */
  run?(): Run;
  /** That replay is being watched, not raced. */
  isWatched?: boolean;
}

/** What add-ons can hear from a cabinet. */
export interface Hooks {
  /** The attributes are being read. The game waits for this, and an error refuses them. */
  load(order: Order): unknown;
  /** The element is on a page, until the signal aborts. */
  connect(signal: AbortSignal): void;
  /** A run is being played, until the signal aborts. */
  play(signal: AbortSignal): void;
  /** The status, the run, an attribute or the page changed. */
  change(): void;
  /** Time passed or an input came. */
  tick(): void;
  happen(happening: Happening): void;
  /** The sheet of options is being filled. */
  options(sheet: HTMLElement): void;
  /** The game is about to be drawn. */
  aim(): void;
  /** Draws over the game. */
  draw(pen: Pen, now: number): void;
}

/** One game in one element. */
export interface Cabinet {
  readonly host: HTMLElement;
  readonly game: Game;
  readonly frame: Frame;
  readonly pacer: Pacer;
  status: Status;
  error?: string | undefined;
  /** These four are missing while loading for the first time, and after an error. */
  order?: Order | undefined;
  mode?: Mode | undefined;
  setup?: Setup | undefined;
  play?: Play | undefined;
  /** After an end, the run that comes next. */
  next?: Play | undefined;
  /** The run on the screen: that of `play`, unless an add-on puts another there at a `change`. */
  shown?: Run | undefined;
  /** Finished runs whose results are not yet kept. */
  readonly finished: Run[];
  /** Texts that replace the English ones. Their language is the `lang` of `frame.root`. */
  texts: Texts;
  /** In English this is plain digits, since a page's first use of `Intl` is a long task. */
  formatNumber(value: number): string;
  isTouch?: boolean;
  /** The player has opened the options. */
  isCurious?: boolean;
  /** What a finger at this point takes hold of from a distance, so as not to hide it. */
  reach?(point: Point): Point | undefined;

  on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): void;
  tell<Name extends keyof Hooks>(name: Name, ...values: Parameters<Hooks[Name]>): void;
  emit(type: "start" | "score" | "end" | "error", detail?: object): void;
  text(key: string): string;

  /** There while the element is on a page. */
  connection?: AbortController | undefined;
  connect(): void;
  disconnect(): void;
  /** Reads the attributes again. The run is kept, unless `attribute` is one that shapes it. */
  load(attribute?: string): void;
  /** There while the attributes are being read. */
  loading?: Promise<void> | undefined;

  start(): void;
  pause(): void;
  resume(): void;
  /** Goes to the start screen of a new run, of the owner's set-up unless given another. */
  reset(setup?: Setup): void;
  /** A run, or else the present one, as replay text. Only the arcade's own games have this. */
  getReplay?(run?: Run): Promise<string>;
  /** What the main button does: start, pause, resume or play again. */
  togglePlay(): void;
  /** A player's move, which may also start or resume play. Returns whether the rules took it. */
  send(kind: InputKind, x?: number, y?: number, to?: Play): boolean;
  /** Catches up with the clock, draws, and sleeps until there is more to do. */
  update(): void;
  /** Like `update`, after a change of more than time. */
  refresh(): void;
}

/** Everything that a player sees or touches is an add-on: a function that hooks into a cabinet. */
export type AddOn = (cabinet: Cabinet) => void;
