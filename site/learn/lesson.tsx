import { h, type VNode } from "preact";
import type { Language } from "../shared/language.ts";
import { linkTo, type Page } from "../shared/page.ts";
import { withCode } from "../shared/with-code.tsx";
import { figuresOf, proseOf, WORDS } from "./catalogue.ts";
import { Excerpt, Listing, type Quote } from "./code/excerpt.tsx";
import { Exhibit } from "./kit/exhibit.tsx";
import { LESSONS, type Lesson, OUTLINE, type SectionText } from "./outline.ts";
import { TEXTS } from "./texts/pages.ts";

/** What a section shows in place of a figure. */
const SHOWPIECES: Record<string, (language: Language) => VNode> = {
  gate: (language) => (
    <>
      <div class="showpiece">
        <arcade-maze href="../replays/">
          <a href="../replays/">{proseOf(language, "replays").title}</a>
        </arcade-maze>
      </div>
      <Listing
        caption="HTML"
        syntax="html"
        code={'<arcade-maze href="../replays/">\n  <a href="../replays/">…</a>\n</arcade-maze>'}
      />
    </>
  ),
  catch: (language) => (
    <div class="showpiece">
      {h("arcade-catch", { texts: JSON.stringify(TEXTS[language].catchTexts) })}
    </div>
  ),
  ownTag: (language) => (
    <Listing
      caption={TEXTS[language].terminal}
      syntax="sh"
      code={"npm init --yes\nnpm pkg set type=module\nnpm install vite ../pocket-arcade\nnpx vite"}
    />
  ),
};

const paragraphs = (texts: string[] = []) =>
  texts.map((text) => <p key={text}>{withCode(text)}</p>);

interface SectionProps {
  language: Language;
  lesson: Lesson;
  id: string;
  text: SectionText;
  quotes: readonly Quote[];
}

function Section({ language, lesson, id, text, quotes }: SectionProps) {
  const figure = figuresOf(lesson)[id];
  const { picture = text.heading, task = "" } = text;
  return (
    <section id={id}>
      <h2>{text.heading}</h2>
      {paragraphs(text.before)}
      {figure && (
        <figure class="figure">
          <figcaption>{withCode(task)}</figcaption>
          <div data-figure={id} data-name={picture}>
            <Exhibit {...{ id, figure }} name={picture} words={WORDS[language]} />
          </div>
        </figure>
      )}
      {figure && paragraphs(text.after)}
      {quotes.map((quote) => (
        <Excerpt key={quote.join()} quote={quote} />
      ))}
      {SHOWPIECES[id]?.(language)}
      {!figure && paragraphs(text.after)}
    </section>
  );
}

export function lessonPage(language: Language, lesson: Lesson): Page {
  const path = `learn/${lesson}/`;
  const texts = TEXTS[language];
  const { title, summary, sections } = proseOf(language, lesson);
  const place = LESSONS.indexOf(lesson);
  const next = LESSONS[place + 1];
  const outline = Object.entries<readonly Quote[]>(OUTLINE[lesson]);

  return {
    path,
    title: `${texts.subjects[lesson]}: ${title}`,
    description: summary,
    styles: ["learn/learn.css"],
    scripts:
      lesson === "replays" ? ["learn/main.tsx", "learn/own-game/main.js"] : ["learn/main.tsx"],
    hasGames: lesson === "maze",
    body: (
      <article class="lesson" data-lesson={lesson} data-words={JSON.stringify(WORDS[language])}>
        <header>
          <p class="eyebrow">
            {texts.lesson} {place + 1} · {texts.subjects[lesson]}
          </p>
          <h1>{title}</h1>
        </header>
        <noscript>
          <p class="muted">{texts.noScript}</p>
        </noscript>
        {outline.map(([id, quotes]) => (
          <Section
            key={id}
            {...{ language, lesson, id, quotes }}
            text={sections[id] as SectionText}
          />
        ))}
        <nav class="row" aria-label={texts.whereNext}>
          {next && (
            <a class="button primary" href={linkTo(path, `learn/${next}/`)}>
              {texts.next}: {texts.subjects[next]}
            </a>
          )}
          {lesson !== "replays" && (
            <a class="button" href={linkTo(path, `${lesson}/`)}>
              {texts.play}
            </a>
          )}
          <a class="button" href={linkTo(path, "learn/")}>
            {texts.all}
          </a>
        </nav>
      </article>
    ),
  };
}
