import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ArcadeElement } from "../../../src/elements/auto.ts";
import type { Pack } from "../../../src/levels/level.ts";
import { writeAttribute } from "../../../src/levels/write.ts";

/** Calls back once a game has something to show. No event tells of that, but its shadow tree changes. */
function whenLoaded(game: ArcadeElement, onLoaded: () => void): () => void {
  const arrival = new ResizeObserver(look);
  const changes = new MutationObserver(look);
  function stop() {
    arrival.disconnect();
    changes.disconnect();
    game.removeEventListener("arcade-error", look);
  }
  function look() {
    if (game.status && game.status !== "loading") {
      stop();
      onLoaded();
    } else if (game.shadowRoot) {
      changes.observe(game.shadowRoot, { subtree: true, childList: true, attributes: true });
    }
  }
  arrival.observe(game);
  game.addEventListener("arcade-error", look);
  return stop;
}

/** The real element, playing a pack. It is busy, and so unseen, while its frame is still empty. */
export function Cabinet({ pack, onLoaded }: { pack: Pack; onLoaded?(game: HTMLElement): void }) {
  const Tag = `arcade-${pack.game}` as const;
  const level = writeAttribute(pack);
  const game = useRef<ArcadeElement>(null);
  const [loaded, setLoaded] = useState<string>();
  useLayoutEffect(() => {
    const element = game.current as ArcadeElement;
    return whenLoaded(element, () => {
      setLoaded(Tag + level);
      onLoaded?.(element);
    });
  }, [Tag, level]);
  return <Tag ref={game} level={level} aria-busy={loaded !== Tag + level} />;
}
