// The entry of `dist/auto.js`. Like `auto.ts`, but it picks from files that are already built.
import { GAME_NAMES } from "../games/list.ts";
import { FURTHER_MODE } from "../shell/attributes.ts";
import { defineElement } from "../shell/element.ts";

/** The folder of the built parts. The build fills it in. */
declare const PARTS: string;

for (const name of GAME_NAMES) {
  defineElement(name, async (host) => {
    const file = host.matches(FURTHER_MODE) ? `${name}-modes` : name;
    return (await import(/* @vite-ignore */ `./${PARTS}/${file}.js`)).mount;
  });
}
