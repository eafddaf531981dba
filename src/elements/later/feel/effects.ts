import { motion } from "../../../games/effects/calm.ts";
import type { AddOn } from "../../../shell/cabinet-types.ts";

/** The start of a game never waits for its effects: they come with the first thing to show. */
export const addEffects: AddOn = (cabinet) => {
  const query = matchMedia("(prefers-reduced-motion)");
  let prefersCalm = query.matches;
  let isFetched = false;

  // Asking the query in every frame would cost as much as the rules do.
  const ask = () => (prefersCalm = query.matches);
  cabinet.on("change", ask);
  cabinet.on("play", (signal) => query.addEventListener("change", ask, { signal }));
  // A stopped game is drawn calm too, so that no trail or squash freezes on its field.
  cabinet.on("aim", () => (motion.isCalm = prefersCalm || cabinet.status !== "playing"));
  cabinet.on("draw", () => (motion.isCalm = prefersCalm));
  cabinet.on("happen", async (happening) => {
    motion.isCalm = prefersCalm;
    if (isFetched || motion.isCalm || cabinet.setup?.mode === "classic") return;
    isFetched = true;
    // A game plays on without its effects.
    (await import("./feel.ts").catch(() => undefined))?.addFeel(cabinet, happening);
  });
};
