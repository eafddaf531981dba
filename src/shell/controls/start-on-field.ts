import type { AddOn } from "../cabinet-types.ts";

/** For a game with `startsBy`: after a loss, the next run takes the first move that it can use. */
export const startOnField: AddOn = (cabinet) => {
  const { send, togglePlay } = cabinet;
  cabinet.send = (kind, x, y) =>
    send(kind, x, y, cabinet.status === "lost" ? cabinet.next : cabinet.play);
  cabinet.togglePlay = () => {
    if (cabinet.next) cabinet.reset(cabinet.next.run.setup);
    else if (cabinet.status === "playing" || cabinet.game.startsBy !== "grab") togglePlay();
  };
};
