// A game's page: its address sets the game up, and keys play at once.

import type { GameName } from "../../../src/games/list.ts";
import { readSetup } from "../../shared/address.ts";
import { applyEmbed } from "../../shared/apply-embed.ts";

const PLAYING_KEYS = /^(Space|Enter|Arrow(Up|Left|Right)|Key[WASD])$/;

const element = document.getElementById("game") as HTMLElement;
const game = element.parentElement?.dataset.game as GameName;

/** An address with no set-up in it, such as `#modes`, leaves the game as it is. */
function setUp(hash: string) {
  const attributes = readSetup(hash);
  if (!Object.keys(attributes).length) return;
  const sound = element.hasAttribute("sound") ? "on" : "";
  applyEmbed(element, { game, attributes: { ...attributes, sound } });
  scrollTo(0, 0);
}

setUp(location.hash);
addEventListener("hashchange", () => setUp(location.hash));
// The options can change the mode while the address stays, and then its link must still work.
for (const link of document.querySelectorAll<HTMLAnchorElement>("#modes a")) {
  link.onclick = () => {
    setUp(link.hash);
    element.focus({ preventScroll: true });
  };
}

// An embedded game waits to be focused. Here it is the whole page, so it gets the first key.
addEventListener("keydown", (event) => {
  const field = element.shadowRoot?.querySelector<HTMLElement>("[part~=field]");
  const isForGame = event.target === document.body && !scrollY && PLAYING_KEYS.test(event.code);
  if (!field || !isForGame || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  field.focus();
  field.dispatchEvent(new KeyboardEvent("keydown", event));
});
