export { generateMaze } from "../games/maze/generate.ts";
export { checkPack, type LevelReport, type PackReport } from "./check.ts";
export { decodeText } from "./decode.ts";
export { judgeLevel } from "./judge.ts";
export {
  type Format,
  type Level,
  modesFor,
  type Pack,
  type ReadPack,
  type Style,
} from "./level.ts";
export { LIMITS as LEVEL_LIMITS } from "./limits.ts";
export { describeProblem, LevelError, type Problem } from "./problems.ts";
export { type ReadOptions, readLevel, readPack } from "./read.ts";
export type { Verdict } from "./verdicts/verdict.ts";
export { writePack } from "./write.ts";
