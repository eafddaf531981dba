/** Every game. Each has a folder here, and a file in `elements/tags/`, of the same name. */
export const GAME_NAMES = ["breakout", "blocks", "snake", "escape", "maze"] as const;

export type GameName = (typeof GAME_NAMES)[number];
