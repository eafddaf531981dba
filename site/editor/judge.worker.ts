import { judgeLevel } from "../../src/levels/judge.ts";

addEventListener("message", ({ data: { game, text } }) => {
  postMessage({ game, text, verdict: judgeLevel(game, text) });
});
