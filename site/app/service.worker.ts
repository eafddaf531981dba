// The service worker. Each release has a cache of its own that holds the whole site.
import { cacheName } from "./cache-name.ts";

/** The build puts this before the worker's code, so every release is a new worker. */
declare const RELEASE: { name: string; files: string[] };

// TypeScript cannot have the DOM's types and a worker's in one project.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const ownCache = cacheName(scope, RELEASE.name);

const otherCaches = async () =>
  (await caches.keys()).filter(
    (name) => name.startsWith(cacheName(scope, "")) && name !== ownCache,
  );

/** All or nothing: if one file fails, the release before stays in charge. */
async function install() {
  const cache = await caches.open(ownCache);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** A page of an earlier release still finds its on-demand parts, as their names hold a hash. */
async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const find = (cacheName: string) => caches.match(url, { cacheName, ignoreVary: true });
  const found =
    (await find(ownCache)) ?? (await Promise.all((await otherCaches()).map(find))).find(Boolean);
  if (found) return found;
  const isShortOfSlash =
    request.mode === "navigate" && (await caches.match(`${url}/`, { ignoreVary: true }));
  return isShortOfSlash
    ? Response.redirect(request.url.replace(url, () => `${url}/`))
    : fetch(request);
}

/** Every open page holds a lock on its release's cache. A cache that nobody holds can go. */
async function tidy() {
  for (const name of await otherCaches()) {
    const { installing, waiting } = self.registration;
    if (installing ?? waiting) return;
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (lock) => lock && caches.delete(name),
    );
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(tidy()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
