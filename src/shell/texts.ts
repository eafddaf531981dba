/** The texts that every game needs for its first round. */
export const SHELL_TEXTS: Record<string, string> = {
  play: "Play",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  won: "All clear!",
  lost: "Game over!",
  again: "Play again",
  score: "Score",
  options: "Options",
  fullScreen: "Full screen",
};

/** Matches an element whose language has a translation. English is built in. */
export const TRANSLATED = ":lang(de),:lang(pt),:lang(es),:lang(fr),:lang(ja),:lang(zh),:lang(ar)";
