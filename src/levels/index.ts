export { readLevel } from "./digits.ts";
