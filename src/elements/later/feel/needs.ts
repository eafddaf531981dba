import { when } from "../../../shell/when.ts";

export const needs = when(
  ({ host, setup }) =>
    host.matches("[mode]:not([mode=classic i])") || (setup && setup.mode !== "classic"),
  () => import("./feel.ts"),
);
