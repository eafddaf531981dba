import type { Replay } from "../../../replay/replay.ts";
import { whileConnected } from "../../../shell/later/connection.ts";
import type { OrderAddOn } from "../../../shell/later/extra.ts";
import { replayInAddress } from "./address.ts";
import { addOptions } from "./options.ts";
import css from "./replays.css?inline";
import { addResultButtons } from "./result-buttons.ts";
import type { Theatre } from "./theatre.ts";
import { createToast } from "./toast.ts";

/** Offers replays, and fetches the viewer when one is opened. */
export const addOn: OrderAddOn = (cabinet) => {
  const { host, frame } = cabinet;
  const toast = createToast(cabinet);
  frame.css += css;
  let theatre: Theatre | undefined;
  /** The link or attribute that was last opened. Closing it does not bring it back. */
  let linked: string | undefined;

  async function openTheatre() {
    const { createTheatre } = await import("./theatre.ts");
    theatre ??= createTheatre(cabinet, toast);
    return theatre;
  }

  async function watch(source: Replay | string, isTrusted: boolean) {
    try {
      await (await openTheatre()).open(source, isTrusted);
      // The options, if they are open, would cover the replay.
      frame.bar.querySelector<HTMLElement>("[aria-expanded=true]")?.click();
      frame.field.focus();
      cabinet.load("replay");
    } catch (error) {
      toast.warn((error as Error).message);
    }
  }

  addResultButtons(cabinet, toast, (replay) => watch(replay, theatre?.isTrusted() ?? true));
  addOptions(cabinet, toast, (text) => watch(text, false));

  whileConnected(cabinet, (signal) =>
    addEventListener("hashchange", () => replayInAddress(cabinet) && cabinet.load(), { signal }),
  );

  async function openLinked(text: string, isOwners: boolean) {
    try {
      await (await openTheatre()).open(text, isOwners, { isLinked: true });
      if (!isOwners) host.scrollIntoView({ block: "center" });
    } catch (error) {
      // A stranger's bad link must not cost the page its game.
      if (isOwners) throw error;
      toast.warn((error as Error).message);
    }
  }

  return async (order) => {
    const { replay } = order.asked;
    const text = replayInAddress(cabinet) ?? replay;
    if (text !== linked) {
      linked = undefined;
      theatre?.close();
      if (text) await openLinked(text, Boolean(replay?.includes(text)));
      linked = text;
      // The run on the screen belongs to the set-up that has just been left.
      if (cabinet.status !== "loading") cabinet.load("replay");
    }
    theatre?.amend(order);
  };
};
