import { hydrate, render } from "preact";
import { language } from "../../shared/here.ts";
import { attract } from "./attract.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { readStandings } from "./standings.ts";

for (const cabinet of document.querySelectorAll<HTMLElement>(".cabinet")) attract(cabinet);

const root = document.getElementById("standings") as HTMLElement;
const catalog = JSON.parse(root.dataset.catalog ?? "");

async function refresh() {
  if (document.hidden) return;
  render(
    <Scoreboard
      language={language}
      catalog={catalog}
      standings={await readStandings(catalog, language)}
    />,
    root,
  );
}

hydrate(<Scoreboard language={language} catalog={catalog} />, root);
refresh();
// A player comes back from a game, or on another day, or plays in a second window.
document.addEventListener("visibilitychange", refresh);
addEventListener("storage", refresh);
