import { SetupError } from "../../core/setup.ts";
import { TRIES } from "../../games/maze/rules.ts";
import { make } from "../../shell/dom.ts";
import type { OrderAddOn } from "../../shell/later/extra.ts";

/** A relative address is fine on any page, even one opened from a file. */
function checkAddress(href: string): void {
  const base = "https://page.invalid/";
  if (URL.canParse(href, base) && /^https?:$/.test(new URL(href, base).protocol)) return;
  throw new SetupError(`Bad href "${href}". Use an http, https or relative address.`);
}

/** Makes a maze a doorway: a win loads `href`, and a plain link is there for anyone who cannot win. */
export const addOn: OrderAddOn = (cabinet) => {
  const { frame } = cabinet;
  const link = make(frame.bar, "a", { part: "link", hidden: "" });
  frame.bar.firstChild?.after(link);
  frame.css +=
    "a{display:grid;place-items:center;min-width:44px;min-height:44px;padding:0 8px;color:inherit}a.unseen:not(:focus){position:absolute;clip-path:inset(50%)}";
  let before = cabinet.status;

  cabinet.on("change", () => {
    const { status, next, play } = cabinet;
    link.textContent = cabinet.text("skip") || "Skip the maze";
    // A broken maze must not lock anybody out.
    const isStuck = status === "error" || ((next ?? play)?.run.setup.failures ?? 0) >= TRIES;
    link.classList.toggle("unseen", !isStuck);

    // The page hears `arcade-end` before it is left.
    if (status === "won" && before !== "won" && next && !link.hidden)
      queueMicrotask(() => link.click());
    before = status;
  });

  return ({ asked: { href } }) => {
    link.hidden = true;
    if (!href) return;
    checkAddress(href);
    link.href = href;
    link.hidden = false;
  };
};
