// For the build: every lesson's figures and texts. A page in the browser fetches only its own figures.
import type { Language, Translated } from "../shared/language.ts";
import type { Figure } from "./kit/bench.ts";
import type { Lesson, LessonText, SectionText } from "./outline.ts";
import { words as de } from "./texts/de/words.ts";
import { words as en, type Words } from "./texts/en/words.ts";
import { words as pt } from "./texts/pt/words.ts";

export const WORDS: Translated<Words> = { en, de, pt };

const FIGURES = import.meta.glob<Record<string, Figure>>("./figures/*.ts", { eager: true });
const PROSE = import.meta.glob<{ lesson: LessonText }>("./texts/*/*.ts", { eager: true });

export const figuresOf = (lesson: Lesson) => FIGURES[`./figures/${lesson}.ts`] ?? {};

export function proseOf(language: Language, lesson: Lesson) {
  const file = `./texts/${language}/${lesson}.ts`;
  const prose = PROSE[file]?.lesson;
  if (!prose) throw new Error(`site/learn has no ${file}.`);
  return prose as Omit<LessonText, "sections"> & { sections: Record<string, SectionText> };
}
