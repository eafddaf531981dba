import { writeReplay } from "../../../replay/codec.ts";
import type { Replay } from "../../../replay/replay.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { linkToReplay } from "./address.ts";
import { addButton, ICONS } from "./buttons.ts";
import { download } from "./files.ts";
import { word } from "./texts.ts";
import type { Toast } from "./toast.ts";

/** Returns false if the system's share sheet is missing or forbidden here. */
async function offerToShare(title: string, url: string): Promise<boolean> {
  try {
    await navigator.share({ title, url });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

/** The two buttons that send a replay on its way: as a link, and as a file. */
export function addShareButtons(
  cabinet: Cabinet,
  toast: Toast,
  parent: ParentNode,
  replayNow: () => Replay | undefined,
): void {
  const hasSheet = "share" in navigator && /^https?:/.test(linkToReplay(cabinet.host, ""));

  async function sendLink(replay: Replay) {
    const link = linkToReplay(cabinet.host, writeReplay(replay));
    if (hasSheet && (await offerToShare(cabinet.text("title"), link))) return;
    try {
      await navigator.clipboard.writeText(link);
      toast.cheer(word(cabinet, "linkCopied"));
    } catch {
      // Plain http pages and most frames have no clipboard.
      toast.warn(word(cabinet, "copyByHand"), link);
    }
  }

  async function saveFile(replay: Replay) {
    download(`${replay.setup.game}-${replay.claim.score}.replay`, `${writeReplay(replay)}\n`);
  }

  const withReplay = (action: typeof saveFile) => () => {
    const replay = replayNow();
    if (replay) action(replay).catch((error: Error) => toast.warn(error.message));
  };
  addButton(cabinet, parent, hasSheet ? "shareLink" : "copyLink", ICONS.link, withReplay(sendLink));
  addButton(cabinet, parent, "saveFile", ICONS.save, withReplay(saveFile));
}
