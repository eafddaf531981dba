import type { Texts } from "../../../core/game.ts";

/** `mode-<mode>` names a mode, and `about-<game>-<mode>` says what it is without loading it. */
export const TEXTS = {
  chooseMode: "Mode",
  levelNumber: "Level {n}",
  levelWon: "won",
  levelsWon: "{n} won",

  "mode-classic": "Classic",
  "mode-daily": "Daily",
  "mode-campaign": "Campaign",
  "mode-swarm": "Swarm",
  "mode-arcade": "Arcade",
  "mode-duel": "Duel",
  "mode-shuffle": "Shuffle",
  "mode-collect": "Collect",
  "mode-endless": "Endless",
  "mode-dark": "Dark",
  "mode-doors": "Doors",

  "about-daily": "Today’s challenge, the same for all",
  "about-breakout-classic": "Five rows of tough bricks",
  "about-breakout-campaign": "40 levels with bonuses and combos",
  "about-blocks-classic": "One ball, twenty blocks",
  "about-blocks-swarm": "Broken blocks free more balls",
  "about-snake-classic": "Eat, grow and mind your tail",
  "about-snake-arcade": "Glide, with twists of your choice",
  "about-snake-duel": "Against a friend or the bot",
  "about-escape-classic": "Dodge four blocks for 18 seconds",
  "about-escape-shuffle": "New blocks every round",
  "about-escape-swarm": "More blocks keep coming",
  "about-escape-collect": "Pick up coins while you dodge",
  "about-maze-classic": "Twelve mazes for a steady hand",
  "about-maze-endless": "Each maze finer than the last",
  "about-maze-dark": "You carry the only light",
  "about-maze-doors": "Slip through on the beat",
} satisfies Texts;
