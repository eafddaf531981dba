import { gameOfReplay } from "../../../replay/envelope.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";

/** Of several games of one kind on a page, only one opens the link. */
let claimant: WeakRef<Element> | undefined;

/** The replay in the page's own address, if it is this element's to open. */
export function replayInAddress({ host, game }: Cabinet): string | undefined {
  const { hash } = location;
  if (gameOfReplay(hash) !== game.name) return;
  const rival = claimant?.deref();
  if (rival && rival !== host && rival.isConnected && rival.localName === host.localName) return;
  claimant = new WeakRef(host);
  return hash.slice(1);
}

/**
 * A link that opens a replay: on the page that `<link rel="arcade-replay">` names, or else on this one.
 * A page that nobody else can visit, such as a file, gives the bare text.
 */
export function linkToReplay({ ownerDocument: page }: Element, text: string): string {
  const named = page.querySelector<HTMLLinkElement>("link[rel=arcade-replay]")?.href;
  const [address = ""] = (named || page.URL).split("#");
  return /^https?:/.test(address) ? `${address}#${text}` : text;
}
