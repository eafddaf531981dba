import { defineGame, paddle, tapToStart } from "pocket-arcade/shell";
import { rules } from "./rules.js";
import { view } from "./view.js";

const texts = {
  title: "Catch",
  hint: "Catch ten stars, with the pointer or ← →.",
  lives: "Lives",
  result: { one: "{n} star", other: "{n} stars" },
  won: "Ten stars!",
};

const game = { name: "catch", modes: { classic: () => ({ rules, view, texts }) } };

defineGame(game, paddle, tapToStart);
