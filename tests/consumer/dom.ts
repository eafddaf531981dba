// Compiled against the installed package. Each expected error proves that a type is not `any`.
import "pocket-arcade/auto";
import { loadMode, Run } from "pocket-arcade/engine";
import { type ArcadeElement, defineGame } from "pocket-arcade/shell";

const game: ArcadeElement = document.createElement("arcade-maze");
game.speed = "slow";
game.addEventListener("arcade-end", ({ detail }) => detail.score.toFixed());
document.addEventListener("arcade-error", ({ detail }) => detail.message.trim());
export const replay: string = await game.getReplay();

// @ts-expect-error
game.speed = "warp";
// @ts-expect-error
game.score = 1;
// @ts-expect-error
game.addEventListener("arcade-score", ({ detail }) => detail.message);
// @ts-expect-error
defineGame({ name: "no-modes" });
// @ts-expect-error
new Run((await loadMode("snake")).rules, {});
