import type { Desk } from "../desk.ts";
import { words } from "../texts/here.ts";
import { Cabinet } from "./cabinet.tsx";
import { Dialog } from "./controls.tsx";

const giveKeys = (game: HTMLElement) =>
  game.shadowRoot?.querySelector<HTMLElement>("[part=field]")?.focus({ preventScroll: true });

export function TestPlay({ desk, onClose }: { desk: Desk; onClose(): void }) {
  return (
    <Dialog title={words.play} closeText={words.back} onClose={onClose}>
      {desk.draft === undefined ? (
        <div class="stage">
          <Cabinet pack={{ game: desk.project.game, levels: [desk.level] }} onLoaded={giveKeys} />
        </div>
      ) : (
        <p class="bad" role="alert">
          {words.badText}
        </p>
      )}
    </Dialog>
  );
}
