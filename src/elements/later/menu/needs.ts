import type { AddOn, Cabinet } from "../../../shell/cabinet-types.ts";
import { when } from "../../../shell/when.ts";

export const needs: AddOn = (cabinet) => {
  let kept: Cabinet["play"];

  // No game has a mode called `daily`, so it is translated here, before any add-on looks it up.
  cabinet.on("load", async (order) => {
    if (order.asked.mode?.toLowerCase() !== "daily") return;
    (await import("./daily.ts")).orderDaily(cabinet, order);
  });

  cabinet.on("change", async () => {
    if (!cabinet.next || cabinet.play === kept) return;
    kept = cabinet.play;
    // A copy, since the next run may begin before the code arrives.
    const ended = { ...cabinet };
    (await import("./progress.ts").catch(() => undefined))?.keepProgress(ended);
  });

  when(
    ({ isCurious }) => isCurious || localStorage["pocket-arcade:played"],
    () => import("./progress.ts"),
  )(cabinet);
  when(
    ({ isCurious }) => isCurious,
    () => import("./sheet.ts"),
  )(cabinet);
};
