import type { ArcadeElement } from "../../src/elements/auto.ts";
import { siteRoot } from "../shared/here.ts";
import { trustedScript } from "../shared/trust.ts";
import { cacheName } from "./cache-name.ts";

const ownCache = cacheName(siteRoot.href, document.documentElement.dataset.release ?? "");

/** Keeps this page's release cached until the page is left, and lets the worker drop the others. */
function holdRelease(): Promise<unknown> {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  return navigator.locks.request(ownCache, { mode: "shared" }, () => {
    navigator.serviceWorker.controller?.postMessage("tidy");
    return left;
  });
}

const isInRound = () =>
  [...document.querySelectorAll("*")].some((element) =>
    /playing|paused/.test((element as ArcadeElement).status),
  );

/** The Back button can bring back a page whose release has gone in the meantime. */
async function comeBack(): Promise<void> {
  const isGone = navigator.serviceWorker.controller && !(await caches.has(ownCache));
  if (isGone && !isInRound()) location.reload();
  else await holdRelease();
}

async function register(): Promise<void> {
  const address = trustedScript(new URL("worker.js", siteRoot).href);
  const registration = await navigator.serviceWorker.register(address);
  await navigator.serviceWorker.ready;
  document.querySelector("#offline")?.classList.add("ready");
  await registration.update();
}

/** Where a browser refuses any of this, the site still works while it is online. */
const orDoWithout = (step: () => Promise<unknown>) => void step().catch(() => {});

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  orDoWithout(holdRelease);
  addEventListener("pageshow", ({ persisted }) => orDoWithout(persisted ? comeBack : register));
}
