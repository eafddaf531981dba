import { when } from "../../../shell/when.ts";

export const needs = when(
  ({ isCurious, setup }) => isCurious && setup?.mode === "campaign",
  () => import("./legend.ts"),
);
