import { ROLES } from "../../../src/shell/theme.ts";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const palettes = new Map<boolean, Record<string, string>>();

/** The games' colours and the page's `surface`, `line` and `accent`, as a canvas can take them. */
export function pageColors(): Record<string, string> {
  const known = palettes.get(darkScheme.matches);
  if (known) return known;
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.setProperty("forced-color-adjust", "none");
  const colors = Object.fromEntries(
    [...ROLES, "surface", "line", "accent"].map((name) => {
      probe.style.color = `var(--${name})`;
      return [name, getComputedStyle(probe).color];
    }),
  );
  probe.remove();
  palettes.set(darkScheme.matches, colors);
  return colors;
}
