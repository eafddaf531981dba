import type { Language } from "../shared/language.ts";
import { LineIcon } from "../shared/line-icon.tsx";
import { linkTo } from "../shared/page.ts";
import { TEXTS } from "./texts.ts";

const ICONS = {
  editor: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  embed: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  learn: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  replay: "M4 12a8 8 0 1 0 3-6.2L4 8m0-4v4h4m2.5 1v6l5-3z",
};

/** Links to the rest of the site. */
export function Doors({ language, from }: { language: Language; from: string }) {
  const { beyond, doors } = TEXTS[language];
  return (
    <section>
      <h2>{beyond}</h2>
      <ul class="tiles">
        {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((section) => (
          <li key={section} class="tile door">
            <LineIcon path={ICONS[section]} />
            <h3>
              <a href={linkTo(from, `${section}/`)}>{doors[section].title}</a>
            </h3>
            <p>{doors[section].text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
