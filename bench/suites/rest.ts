import { GAME_NAMES } from "../../src/games/list.ts";
import type { ArcadeElement } from "../../src/shell/element-types.ts";
import { openLab } from "../page/lab.ts";

declare const games: HTMLElement;

const STATES: Record<string, () => unknown> = {
  waiting: () =>
    Promise.all(
      [...games.children].map((game) =>
        (game as ArcadeElement).start().then(() => (game as ArcadeElement).reset()),
      ),
    ),
  paused: () =>
    Promise.all(
      [...games.children].map((game) =>
        (game as ArcadeElement).start().then(() => (game as ArcadeElement).pause()),
      ),
    ),
  "out of sight": () =>
    Promise.all([...games.children].map((game) => (game as ArcadeElement).start())).then(() =>
      scrollTo(0, 9000),
    ),
};

/** Twenty games on one page that are not being played. */
export async function run(): Promise<void> {
  const lab = await openLab();
  const tags = GAME_NAMES.map(
    (name) => `<arcade-${name} style="width:240px;float:left"></arcade-${name}>`,
  );
  const visit = await lab.visit({
    body: `<div id="games" style="height:20000px">${tags.join("").repeat(4)}</div>`,
  });
  await visit.go();
  const rows = [];
  for (const [state, enter] of Object.entries(STATES)) {
    await visit.page.evaluate(enter);
    await visit.busyFor(1500);
    const counts = () => Promise.all(["ScriptDuration", "RecalcStyleCount"].map(visit.metric));
    const [script = 0, styles = 0] = await counts();
    await visit.busyFor(3000);
    const [scriptAfter = 0, stylesAfter = 0] = await counts();
    rows.push({
      state,
      "script ms in 3 s": (scriptAfter - script) * 1000,
      "style updates": stylesAfter - styles,
    });
  }
  await lab.close();
  console.table(rows);
}
