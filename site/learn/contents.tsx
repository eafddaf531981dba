import type { Language } from "../shared/language.ts";
import type { Page } from "../shared/page.ts";
import { viewBoxOf } from "../shared/svg-pen.tsx";
import { figuresOf, proseOf } from "./catalogue.ts";
import { Bench } from "./kit/bench.ts";
import { LESSONS, type Lesson } from "./outline.ts";
import { TEXTS } from "./texts/pages.ts";

/** The figure that stands for each lesson. */
const COVERS: Record<Lesson, string> = {
  breakout: "shot",
  blocks: "crowd",
  snake: "board",
  escape: "flick",
  maze: "generate",
  replays: "dice",
};

function Cover({ lesson }: { lesson: Lesson }) {
  const figure = figuresOf(lesson)[COVERS[lesson]];
  if (!figure) throw new Error(`The ${lesson} lesson has no figure "${COVERS[lesson]}".`);
  const { pen } = new Bench(figure, {}, () => {});
  return (
    <div class="cover">
      <svg
        class="drawing"
        viewBox={viewBoxOf(pen.frame)}
        preserveAspectRatio="xMidYMin slice"
        aria-hidden="true"
      >
        {pen.shapes}
      </svg>
    </div>
  );
}

export function contentsPage(language: Language): Page {
  const texts = TEXTS[language];
  return {
    path: "learn/",
    title: texts.title,
    description: texts.lead,
    styles: ["learn/learn.css"],
    body: (
      <>
        <h1>{texts.title}</h1>
        <p class="lead">{texts.lead}</p>
        <ol class="lessons">
          {LESSONS.map((lesson, index) => (
            <li key={lesson}>
              <Cover lesson={lesson} />
              <p class="eyebrow">
                {texts.lesson} {index + 1} · {texts.subjects[lesson]}
              </p>
              <h2>
                <a href={`${lesson}/`}>{proseOf(language, lesson).title}</a>
              </h2>
              <p class="muted">{proseOf(language, lesson).summary}</p>
            </li>
          ))}
        </ol>
        <div class="advice">
          {texts.advice.map(([heading, text]) => (
            <section key={heading}>
              <h2>{heading}</h2>
              <p class="muted">{text}</p>
            </section>
          ))}
        </div>
      </>
    ),
  };
}
