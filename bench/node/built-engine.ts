import type * as Engine from "../../src/engine/index.ts";

/** The engine as users get it. tsx names every closure as it is made, which slows the source severalfold. */
export const engine: typeof Engine = await import(
  new URL("../../dist/lib/engine.js", import.meta.url).href
);
