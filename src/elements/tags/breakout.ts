import { game } from "../../games/breakout/game.ts";
import { liveSpeed } from "../../shell/controls/live-speed.ts";
import { paddle } from "../../shell/controls/paddle.ts";
import { tapToStart } from "../../shell/controls/tap-to-start.ts";
import { keepBeat } from "../../shell/keep-beat.ts";
import { mountGame } from "../../shell/mount.ts";
import { ripple } from "../../shell/ripple.ts";
import { extras } from "../extras.ts";

export const mount = mountGame(game, paddle, tapToStart, liveSpeed, keepBeat, ripple, extras);
