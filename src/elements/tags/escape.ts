import { game } from "../../games/escape/game.ts";
import { drag } from "../../shell/controls/drag.ts";
import { startOnField } from "../../shell/controls/start-on-field.ts";
import { keepBeat } from "../../shell/keep-beat.ts";
import { mountGame } from "../../shell/mount.ts";
import { ripple } from "../../shell/ripple.ts";
import { extras } from "../extras.ts";
import { handle } from "../handle.ts";

export const mount = mountGame(game, startOnField, drag, handle, keepBeat, ripple, extras);
