// The first snake is steered as in the arcade. The second snake's bot is part of the rules.
export { createBot } from "../arcade/bot.ts";
