// On every page but an iframe's: the site works offline, and offers itself as an app.
import { workOffline } from "./offline.ts";

workOffline();

addEventListener("beforeinstallprompt", (offer) => {
  const button = document.getElementById("install") as HTMLButtonElement;
  // The browser's own banner could cover a round.
  offer.preventDefault();
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    (offer as Event & { prompt(): void }).prompt();
  };
});

// A replay, a level or a set-up in the address goes along into the other language.
for (const link of document.querySelectorAll<HTMLAnchorElement>(".site-footer [hreflang]")) {
  link.onclick = () => {
    link.hash = location.hash;
  };
}
