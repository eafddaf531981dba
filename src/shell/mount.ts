import type { Game } from "../core/game.ts";
import { createCabinet } from "./cabinet.ts";
import type { AddOn } from "./cabinet-types.ts";
import { keys } from "./controls/keys.ts";
import type { Mount } from "./element.ts";
import { messages } from "./panels/messages.ts";
import { scoreboard } from "./panels/scoreboard.ts";
import { screen } from "./screen.ts";
import { surroundings } from "./surroundings.ts";

/** Joins a game to the shell: what every game has, and then its own add-ons. */
export const mountGame =
  (game: Game, ...addOns: AddOn[]): Mount =>
  (host, emit) => {
    const cabinet = createCabinet(host, game, emit);
    for (const addOn of [surroundings, ...addOns, keys, messages, scoreboard, screen]) {
      addOn(cabinet);
    }
    cabinet.load();
    return cabinet;
  };
