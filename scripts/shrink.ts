import { minify_sync } from "terser";

/** File names and their code. */
export type Files = [name: string, code: string][];

/**
 * Property names that are shortened in the files that `auto.js` fetches. A name belongs here only
 * if it is never a browser's, part of a game's state, a stored key, or looked up from a string.
 */
export const PRIVATE_NAMES = `
  actors advance askForFrame askScreen asked bar begin cancelWake card carry catchUp closeUp colors
  connection context css dress emit feed finished forget formatNumber frame hud icon input inputs
  isCurious isFrameComing isMoving isPaused isTouch listener liveSpeed loading locator
  lostBelow modes notice order pacer pack paddleJumps paddleSpeed painter path pen players pointer
  reach readouts rebound refresh restsAt root rules run scenery scoring send servesAtStart setup shown
  sleep solid speeds stages startsBy tell tick tickLengths tile togglePlay touch update view voice wake walls what
  wipe`
  .trim()
  .split(/\s+/);

/** From the commonest in code to the rarest. */
const LETTERS = "etanrioslcdupfhmgvybwxkjzqETANRIOSLCDUPFHMGVYBWXKJZQ$_";

/** Hands out names, shortest first. */
function namesFrom(letters: string) {
  const get = (index: number): string =>
    index < 0
      ? ""
      : letters.charAt(index % letters.length) + get(Math.floor(index / letters.length) - 1);
  return { get };
}

/** A second minifier, which takes off the last few per cent. All that it shrinks agrees on names. */
export function createShrinker(): (files: Files) => Files {
  const nameCache = {};
  const regex = new RegExp(`^(${PRIVATE_NAMES.join("|")})$`);
  return (files) =>
    files.map(([name, code]) => {
      const { code: shrunk = "" } = minify_sync(code, {
        module: true,
        ecma: 2020,
        nameCache: Object.assign(nameCache, { vars: undefined }),
        compress: {
          passes: 3,
          pure_getters: true,
          // The same functions, by their shorter names.
          global_defs: { "@Number.parseInt": "parseInt", "@Number.parseFloat": "parseFloat" },
          unsafe_arrows: true,
          lhs_constants: false,
          comparisons: false,
          conditionals: false,
        },
        mangle: {
          nth_identifier: namesFrom(LETTERS.slice(6)),
          properties: { regex, builtins: true, nth_identifier: namesFrom(LETTERS) },
        },
      });
      // The top level has left the commonest letters free. Named again, all functions use those alike,
      // which gzips better.
      return [name, minify_sync(shrunk, { ecma: 2020, compress: false }).code ?? ""];
    });
}
