// The page inside an iframe: one game, set up by the address.
import type { GameName } from "../../../src/games/list.ts";
import { readFrameAddress } from "../../shared/address.ts";
import { applyEmbed } from "../../shared/apply-embed.ts";

const game = document.querySelector("[data-game]") as HTMLElement;
const follow = () =>
  applyEmbed(game, readFrameAddress(game.dataset.game as GameName, location.hash));

follow();
addEventListener("hashchange", follow);
