import type { Rules } from "../../core/rules.ts";
import type { Setup } from "../../core/setup.ts";

/** Whether the rules make anything of this number in this set-up. Snake without walls ignores its stage. */
export function matters(name: "seed" | "stage", rules: Rules, setup: Setup): boolean {
  const startWith = (value: number) => JSON.stringify(rules.begin({ ...setup, [name]: value }));
  return startWith(1) !== startWith(2);
}
