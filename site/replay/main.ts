import { GAME_NAMES } from "../../src/games/list.ts";
import { decodeText } from "../../src/levels/decode.ts";
import { gameOfReplay } from "../../src/replay/envelope.ts";
import { REPLAY_LIMITS } from "../../src/replay/limits.ts";
import { language } from "../shared/here.ts";
import { TEXTS } from "./texts.ts";

const texts = TEXTS[language];
const find = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;
const link = find<HTMLTextAreaElement>("link");
const picker = find<HTMLInputElement>("file");

const tell = (problem: string) => find("problem").replaceChildren(problem);
const tellTooLarge = () => tell(texts.tooLarge(REPLAY_LIMITS.characters.toLocaleString(language)));

/** Only the game is read here. The element judges the rest, and names any fault in it. */
function watch(text: string) {
  if (text.length > REPLAY_LIMITS.characters) return tellTooLarge();
  const named = gameOfReplay(text);
  const game = GAME_NAMES.find((name) => name === named);
  if (!game) return tell(named ? texts.unknownGame : texts.notReplay);
  tell("");
  // The element would prefer a replay that is still in the address.
  if (location.hash && location.hash !== text) history.pushState(null, "", location.pathname);
  const element = document.createElement(`arcade-${game}`);
  element.setAttribute("replay", text);
  find("viewer").replaceChildren(element);
  element.scrollIntoView({ block: "nearest" });
}

async function watchFile(file: File | undefined): Promise<void> {
  if (!file) return;
  // Saved as UTF-16, a file has two bytes to a character.
  if (file.size > REPLAY_LIMITS.characters * 2) return tellTooLarge();
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) watch(decodeText(new Uint8Array(bytes)));
  else tell(texts.unreadable);
}

function followAddress(): void {
  if (location.hash && location.hash !== "#content") watch(location.hash);
}

followAddress();
addEventListener("hashchange", followAddress);

link.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  watch(link.value);
});

find("choose").onclick = () => picker.click();
picker.onchange = async () => {
  await watchFile(picker.files?.[0]);
  picker.value = "";
};

for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") watchFile(event.dataTransfer.files[0]);
  });
}
