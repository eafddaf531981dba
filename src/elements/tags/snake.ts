import { game } from "../../games/snake/game.ts";
import { directionPad, swipes } from "../../shell/controls/swipes.ts";
import { tapToStart } from "../../shell/controls/tap-to-start.ts";
import { keepBeat } from "../../shell/keep-beat.ts";
import { mountGame } from "../../shell/mount.ts";
import { ripple } from "../../shell/ripple.ts";
import { extras } from "../extras.ts";

export const mount = mountGame(game, swipes, directionPad, tapToStart, keepBeat, ripple, extras);
