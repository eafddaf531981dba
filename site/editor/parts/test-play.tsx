import { useEffect, useRef } from "preact/hooks";
import type { Pack } from "../../../src/levels/level.ts";
import { words } from "../texts/here.ts";
import { Cabinet } from "./cabinet.tsx";
import { Dialog } from "./controls.tsx";

export function TestPlay({ pack, onClose }: { pack: Pack; onClose(): void }) {
  const stage = useRef<HTMLDivElement>(null);

  // The game gets the keys once it has arrived, which it tells of by taking up room.
  useEffect(() => {
    const game = stage.current?.firstElementChild as HTMLElement;
    const arrival = new ResizeObserver(() => {
      const field = game.shadowRoot?.querySelector<HTMLElement>("[part=field]");
      field?.focus({ preventScroll: true });
      if (field) arrival.disconnect();
    });
    arrival.observe(game);
    return () => arrival.disconnect();
  }, []);

  return (
    <Dialog title={words.play} closeText={words.back} onClose={onClose}>
      <div ref={stage} class="stage">
        <Cabinet pack={pack} />
      </div>
    </Dialog>
  );
}
