// Wakes each of a lesson's figures as it nears the screen, or as the keyboard reaches it.
import { hydrate } from "preact";
import { nextTask } from "../shared/next-task.ts";
import type { Figure } from "./kit/bench.ts";
import { Exhibit } from "./kit/exhibit.tsx";

const { lesson, words = "{}" } = (document.querySelector(".lesson") as HTMLElement).dataset;

import(`./figures/${lesson}.ts`).then((figures: Record<string, Figure>) => {
  const nearness = new IntersectionObserver(
    async (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        wake(target as HTMLElement);
        await nextTask();
      }
    },
    { rootMargin: "400px" },
  );

  function wake(host: HTMLElement) {
    const { figure: id = "", name = "", awake } = host.dataset;
    const figure = figures[id];
    if (awake || !figure) return;
    nearness.unobserve(host);
    hydrate(<Exhibit {...{ id, figure, name }} words={JSON.parse(words)} />, host);
    host.dataset.awake = "true";
  }

  for (const host of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    nearness.observe(host);
    host.addEventListener("focusin", () => wake(host), { once: true });
  }
});
