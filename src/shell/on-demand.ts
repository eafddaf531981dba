import { FURTHER_MODE } from "./attributes.ts";
import type { AddOn, Cabinet } from "./cabinet-types.ts";
import { make } from "./dom.ts";
import { TRANSLATED } from "./texts.ts";
import { when } from "./when.ts";

const BEYOND_PLAIN = `${FURTHER_MODE},[theme=classic i],[texts],[sound],[level],[src],[stage],[lives],[href],[replay],${TRANSLATED}`;

const needsMore = ({ host, next, isCurious }: Cabinet) =>
  next ||
  isCurious ||
  host.matches(BEYOND_PLAIN) ||
  /^#pa\d/.test(location.hash) ||
  navigator.getGamepads?.().some(Boolean) ||
  localStorage["pocket-arcade:played"];

/** One door to all that the first round of a plain game does not need, so that none of it costs a byte. */
export const onDemand =
  (fetchList: () => Promise<{ addOn: AddOn }>): AddOn =>
  (cabinet) => {
    const { frame, refresh } = cabinet;
    const options = make(frame.bar, "button", { part: "button options" });
    options.onclick = () => {
      cabinet.isCurious = true;
      refresh();
    };
    cabinet.on("change", () => (options.textContent = cabinet.text("options")));
    cabinet.on("connect", (signal) => addEventListener("gamepadconnected", refresh, { signal }));
    when(needsMore, fetchList)(cabinet);
  };
