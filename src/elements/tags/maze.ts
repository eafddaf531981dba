import { game } from "../../games/maze/game.ts";
import { drag } from "../../shell/controls/drag.ts";
import { mountGame } from "../../shell/mount.ts";
import { extras } from "../extras.ts";

export const mount = mountGame(game, drag, extras);
