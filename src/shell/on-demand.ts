import type { AddOn } from "./cabinet-types.ts";
import { make } from "./dom.ts";
import { holds, needsMore, SHAPES_RUN } from "./needs.ts";

/** One door to all that the first round of a plain game does not need, so that none of it costs a byte. */
export const onDemand =
  (fetchList: () => Promise<{ addOn: AddOn }>): AddOn =>
  (cabinet) => {
    const { host, frame, refresh } = cabinet;
    const options = make(frame.bar, "button", { part: "button options" });
    let opened: Promise<void> | undefined;

    options.onclick = () => {
      cabinet.isCurious = true;
      refresh();
    };
    cabinet.on("connect", (signal) => addEventListener("gamepadconnected", refresh, { signal }));
    cabinet.on("change", () => {
      options.textContent = cabinet.text("options");
      if (!opened && !cabinet.loading && holds(needsMore, cabinet)) cabinet.load();
    });
    cabinet.on("load", () => {
      if (!holds(needsMore, cabinet)) return;
      opened ??= fetchList().then(({ addOn }) => addOn(cabinet));
      // A failed fetch refuses only a set-up that cannot be played without it.
      return host.matches(SHAPES_RUN) ? opened : opened.catch(() => {});
    });
  };
