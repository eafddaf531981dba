import type { Texts } from "../../../core/game.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { say } from "../../../shell/later/words.ts";

export const TEXTS = {
  watch: "Watch",
  copyLink: "Copy link",
  shareLink: "Share link",
  saveFile: "Save file",
  linkCopied: "Link copied",
  copyByHand: "Copy this link:",
  replay: "Replay",
  replayPaused: "Replay paused",
  replayEnd: "End of replay",
  replayHint: "Space plays and pauses. The arrows seek, and the full stop takes one step.",
  replayPlay: "Play",
  replayPlace: "Position",
  replayRate: "Playback speed",
  replayStep: "One step",
  replayClose: "Close replay",
  beatRun: "Beat this run",
  ghost: "Ghost",
  leaveRace: "Leave the race",
  ghostBeaten: "You beat the ghost!",
  ghostUnbeaten: "You did not beat the ghost.",
  replays: "Replays and bests",
  watchBest: "Watch your best",
  openFile: "Open a file",
  exportBests: "Export bests",
  importBests: "Import bests",
  bestsImported: { one: "{n} better result imported.", other: "{n} better results imported." },
  bestsSkipped: { one: "{n} entry is unreadable.", other: "{n} entries are unreadable." },
  bestsUnsaved: "Storage is full or blocked, so keep the file.",
  notBests: "This is not a file of exported bests.",
  fileTooLarge: "The file is larger than {n} MB.",
} satisfies Texts;

export type TextKey = keyof typeof TEXTS;

export const word = (cabinet: Cabinet, key: TextKey, count = 0): string =>
  say(cabinet, key, count, TEXTS);
