import type { Pages } from "../shared/page.ts";
import { contentsPage } from "./contents.tsx";
import { lessonPage } from "./lesson.tsx";
import { LESSONS } from "./outline.ts";

export const pages: Pages = (language) => [
  contentsPage(language),
  ...LESSONS.map((lesson) => lessonPage(language, lesson)),
];
