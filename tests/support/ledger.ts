/** Runs in the page before any script. `window.ledger()` then counts all that could wake it or leak. */
export function keepLedger() {
  const open = { timers: new Set(), frames: new Set(), observers: new Set(), listeners: new Set() };
  let framesAsked = 0;

  for (const [ask, cancel, book, repeats] of [
    ["setTimeout", "clearTimeout", open.timers],
    ["setInterval", "clearInterval", open.timers, true],
    ["requestAnimationFrame", "cancelAnimationFrame", open.frames],
  ]) {
    const [realAsk, realCancel] = [window[ask], window[cancel]];
    window[ask] = (callback, ...rest) => {
      // The test driver's own waiting is none of the game's business.
      if (!/\/(auto|parts-)/.test(new Error().stack)) return realAsk(callback, ...rest);
      if (book === open.frames) framesAsked++;
      const id = realAsk(
        (...values) => {
          if (!repeats) book.delete(id);
          callback(...values);
        },
        ...rest,
      );
      book.add(id);
      return id;
    };
    window[cancel] = (id) => {
      book.delete(id);
      realCancel(id);
    };
  }

  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...values) {
      if (/\/(auto|parts-)/.test(new Error().stack)) open.observers.add(this);
      observe.apply(this, values);
    };
    prototype.disconnect = function () {
      open.observers.delete(this);
      disconnect.call(this);
    };
  }

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const isShared = target === window || target === document || target instanceof MediaQueryList;
    if (isShared && /\/(auto|parts-)/.test(new Error().stack)) {
      const entry = { type };
      open.listeners.add(entry);
      options?.signal?.addEventListener("abort", () => open.listeners.delete(entry));
    }
    addEventListener.call(target, type, listener, options);
  };

  window.ledger = () => ({
    ...Object.fromEntries(Object.entries(open).map(([name, book]) => [name, book.size])),
    framesAsked,
  });
}
