// The page that a level's link opens.
import { render } from "preact";
import type { Pack } from "../../../src/levels/level.ts";
import { addressOf, language } from "../../shared/here.ts";
import { GAME_TITLES } from "../../shared/texts.ts";
import { hasPack, packIn } from "../link.ts";
import { Cabinet } from "../parts/cabinet.tsx";
import { explain, words } from "../texts/here.ts";

function SharedLevel({ pack, message }: { pack?: Pack; message?: string }) {
  return (
    <>
      <h1>{pack ? GAME_TITLES[language][pack.game] : words.playTitle}</h1>
      {pack ? <Cabinet pack={pack} /> : <p role="status">{message}</p>}
      <p class="loading muted">{words.loading}</p>
      <div class="row">
        {pack && (
          <a class="button" href={addressOf("editor/") + location.hash}>
            {words.editCopy}
          </a>
        )}
        <a class="button" href={addressOf("editor/")}>
          {words.makeOwn}
        </a>
      </div>
    </>
  );
}

const root = document.getElementById("shared-level") as HTMLElement;

async function show() {
  const shown = hasPack(location)
    ? await packIn(location).then(
        (pack) => ({ pack }),
        (error) => ({ message: explain(error) }),
      )
    : { message: words.noLevel };
  render(<SharedLevel {...shown} />, root);
}

root.replaceChildren();
addEventListener("hashchange", () => hasPack(location) && show());
show();
