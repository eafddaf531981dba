// Playwright's locators put a large script into the page, and pointer listeners with it. Their time
// would count as the page's, so the benchmarks do with `evaluate`.
import { setTimeout as sleep } from "node:timers/promises";
import { type Box, centreOf } from "../../src/core/geometry.ts";
import type { Visit } from "./lab.ts";

const PATIENCE_MILLISECONDS = 30_000;

export const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;

export async function until(visit: Visit, condition: string): Promise<void> {
  const end = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await visit.page.evaluate(`Boolean(${condition})`))) {
    if (Date.now() > end) throw new Error(`Waited in vain for ${condition}`);
    await sleep(50);
  }
}

/** Brings an element into sight, and the mouse to its middle. */
export async function pointAt(visit: Visit, selector: string) {
  await visit.page.evaluate(`${find(selector)}.scrollIntoView({ block: "nearest" })`);
  const box: Box = await visit.page.evaluate(`${find(selector)}.getBoundingClientRect().toJSON()`);
  const middle = centreOf(box);
  await visit.page.mouse.move(middle.x, middle.y);
  return middle;
}

export const slowDown = ({ session }: Visit, rate: number) =>
  session.send("Emulation.setCPUThrottlingRate", { rate });
