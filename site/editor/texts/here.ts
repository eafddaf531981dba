// The editor's texts in this page's language.
import { describeProblem, fill, LevelError, type Problem } from "../../../src/levels/problems.ts";
import { LinkError } from "../../../src/replay/link-text.ts";
import { language } from "../../shared/here.ts";
import { PROBLEMS } from "./problems.ts";
import { WORDS, type Words } from "./words.ts";

export const words = WORDS[language];

export const say = (key: keyof Words, values: Problem["values"]): string =>
  fill(words[key], values);

export const describe = (problem: Problem): string => describeProblem(problem, PROBLEMS[language]);

export function explain(error: unknown): string {
  if (error instanceof LevelError) return describe(error.problem);
  return error instanceof LinkError ? words.badLink : (error as Error).message;
}
