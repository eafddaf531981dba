import type { Pages } from "../shared/page.ts";
import { TEXTS } from "./texts.ts";

export const pages: Pages = (language) => {
  const texts = TEXTS[language];
  return [
    {
      path: "replay/",
      title: texts.title,
      description: texts.description,
      hasGames: true,
      styles: ["replay/replay.css"],
      scripts: ["replay/main.ts"],
      body: (
        <>
          <h1>{texts.title}</h1>
          <div id="viewer" />
          <p class="lead">{texts.description}</p>
          <form class="panel">
            <label for="link">{texts.link}</label>
            <textarea
              id="link"
              rows={3}
              spellcheck={false}
              placeholder="…/replay/#pa1.snake.classic.…"
              aria-describedby="problem"
            />
            <p id="problem" role="alert" />
            <div class="row">
              <button type="submit" class="primary">
                {texts.watch}
              </button>
              <button type="button" id="choose">
                {texts.file}
              </button>
              <input type="file" id="file" hidden />
              <span class="muted">{texts.drop}</span>
            </div>
          </form>
          <p>
            {texts.none} <a href="../">{texts.pick}</a>
          </p>
        </>
      ),
    },
  ];
};
