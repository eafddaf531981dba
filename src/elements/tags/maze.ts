import { game } from "../../games/maze/game.ts";
import { drag } from "../../shell/controls/drag.ts";
import { hover } from "../../shell/controls/hover.ts";
import { startOnField } from "../../shell/controls/start-on-field.ts";
import { mountGame } from "../../shell/mount.ts";
import { extras } from "../extras.ts";

export const mount = mountGame(game, startOnField, drag, hover, extras);
