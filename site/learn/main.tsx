// Wakes each of a lesson's figures as it nears the screen, or as the keyboard reaches it.
import { hydrate } from "preact";
import { language } from "../shared/here.ts";
import type { Figure } from "./kit/bench.ts";
import { Exhibit } from "./kit/exhibit.tsx";

const { lesson, words = "{}" } = (document.querySelector(".lesson") as HTMLElement).dataset;

import(`./figures/${lesson}.ts`).then((figures: Record<string, Figure>) => {
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) if (entry.isIntersecting) wake(entry.target as HTMLElement);
    },
    { rootMargin: "400px" },
  );

  function wake(host: HTMLElement) {
    const { figure: id = "", name = "", awake } = host.dataset;
    const figure = figures[id];
    if (awake || !figure) return;
    nearness.unobserve(host);
    hydrate(<Exhibit {...{ id, figure, name, language }} words={JSON.parse(words)} />, host);
    host.dataset.awake = "true";
  }

  for (const host of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    nearness.observe(host);
    host.addEventListener("focusin", () => wake(host), { once: true });
  }
});
