import type { Bot } from "../../core/bot.ts";
import { createBrickBot } from "../bricks/bot.ts";
import type { BrickState } from "../bricks/state.ts";
import { court } from "./court.ts";

export const createBot = (): Bot<BrickState> => createBrickBot(court);
