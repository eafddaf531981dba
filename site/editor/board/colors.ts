import { ROLES } from "../../../src/shell/theme.ts";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const palettes = new Map<boolean, Record<string, string>>();

/** The games' colours and the page's `surface`, `line` and `accent`, as a canvas can take them. */
export function pageColors(): Record<string, string> {
  const known = palettes.get(darkScheme.matches);
  if (known) return known;
  const probes = [...ROLES, "surface", "line", "accent"].map((name) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.setProperty("forced-color-adjust", "none");
    probe.style.color = `var(--${name})`;
    return [name, probe] as const;
  });
  // Reading only after all is written costs one style update.
  const colors = Object.fromEntries(
    probes.map(([name, probe]) => [name, getComputedStyle(probe).color]),
  );
  for (const [, probe] of probes) probe.remove();
  palettes.set(darkScheme.matches, colors);
  return colors;
}
