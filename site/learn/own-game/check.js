import { playBot, Run, SECOND } from "pocket-arcade/engine";
import { rules } from "./rules.js";

const setup = { game: "catch", mode: "classic", speed: "normal", seed: 7, stage: 1 };

// A bot that keeps the pointer under the star.
const bot = ({ star }) => [{ kind: "point", x: star.x + star.width / 2, y: 0 }];
const played = playBot(new Run(rules, setup), bot, 60 * SECOND);

// A replay: the same set-up, and the same inputs at the same times.
const replayed = new Run(rules, setup);
for (const { at, kind, x, y } of played.inputs) {
  replayed.advance(at);
  replayed.feed(kind, x, y);
}
replayed.advance(played.state.time);

const isSame = JSON.stringify(played.state) === JSON.stringify(replayed.state);
console.log(`${played.state.status} ${played.state.score} ${isSame}`); // won 10 true
