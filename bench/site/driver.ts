// Playwright's locators and `evaluate` put a large script into the page, which would be the longest
// task of all. These go by the DevTools protocol alone.
import { setTimeout as sleep } from "node:timers/promises";
import type { Visit } from "../page/lab.ts";

const PATIENCE_MILLISECONDS = 30_000;

export async function evaluate({ session }: Visit, expression: string) {
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression,
    returnByValue: true,
    awaitPromise: true,
  });
  if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
  return result.value;
}

export const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;

export async function until(visit: Visit, condition: string): Promise<void> {
  const end = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await evaluate(visit, `Boolean(${condition})`))) {
    if (Date.now() > end) throw new Error(`Waited in vain for ${condition}`);
    await sleep(50);
  }
}

/** Brings an element into sight, and the mouse to its middle. */
export async function pointAt(visit: Visit, selector: string) {
  await evaluate(visit, `${find(selector)}.scrollIntoView({ block: "nearest" })`);
  const box = await evaluate(visit, `${find(selector)}.getBoundingClientRect().toJSON()`);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await visit.page.mouse.move(middle.x, middle.y);
  return middle;
}

export const slowDown = ({ session }: Visit, rate: number) =>
  session.send("Emulation.setCPUThrottlingRate", { rate });
