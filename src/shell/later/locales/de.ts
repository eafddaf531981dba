import type { Locale } from "../language.ts";

export const locale: Locale = { shell: { play: "Spielen" } };
