import { minify_sync } from "terser";

/** File names and their code. */
export type Files = [name: string, code: string][];

/**
 * Property names that are shortened in the files that `auto.js` fetches. A name belongs here only
 * if it is never a browser's, part of a game's state, a stored key, or looked up from a string.
 */
const PRIVATE_NAMES = `
  actors advance asked bar begin camera card carry catchUp colors connection css dress emit feed
  finished forget frame hud inputs isCurious isFlat isMoving isPaused isTouch listener liveSpeed
  loading locate lostBelow modes notice order playerStage pack paddleJumps paddleSpeed painter players pointer
  reach readouts rebound refresh root rules run scenery scoring send servesAtStart setup shown
  solid speeds startsBy tell tick tickLengths tile touch update view voice what zoom`;

/** A second minifier, which takes off the last few per cent. All that it shrinks agrees on names. */
export function createShrinker(): (files: Files) => Files {
  const nameCache = {};
  const regex = new RegExp(`^(${PRIVATE_NAMES.trim().split(/\s+/).join("|")})$`);
  return (files) =>
    files.map(([name, code]) => {
      const { code: shrunk = "" } = minify_sync(code, {
        module: true,
        ecma: 2020,
        nameCache: Object.assign(nameCache, { vars: undefined }),
        compress: { passes: 3, pure_getters: true, unsafe_arrows: true, lhs_constants: false },
        mangle: { properties: { regex, builtins: true } },
      });
      return [name, shrunk];
    });
}
