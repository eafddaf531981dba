import { createDodger } from "../bot.ts";
import { rules } from "./rules.ts";

export const createBot = () => createDodger(rules);
