export { BOT_FRAME, type Bot, playBot } from "../core/bot.ts";
export type { Game, Mode } from "../core/game.ts";
export type { Input, Move, Rules, State } from "../core/rules.ts";
export { Run } from "../core/run.ts";
export { type Setup, SetupError, SPEEDS, type Speed } from "../core/setup.ts";
export { SECOND } from "../core/time.ts";
export { GAME_NAMES, type GameName } from "../games/list.ts";
export { levelsOf, loadGame, loadMode } from "../games/load.ts";
export * from "../levels/index.ts";
