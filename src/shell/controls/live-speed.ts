import { SPEEDS, type Speed } from "../../core/setup.ts";
import type { AddOn } from "../cabinet-types.ts";

/** A new `speed` is offered to the run that is under way, and starts afresh only if refused. */
export const liveSpeed: AddOn = (cabinet) => {
  const { host, load } = cabinet;
  cabinet.load = (attribute) => {
    const { play } = cabinet;
    const speed = SPEEDS.indexOf(host.getAttribute("speed") as Speed);
    const isTaken = attribute === "speed" && play?.run.inputs.length && play.send(attribute, speed);
    load(isTaken ? undefined : attribute);
  };
};
