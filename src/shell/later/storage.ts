const PREFIX = "pocket-arcade:";

/** What storage would not take. It lasts until the page closes. */
const unsaved = new Map<string, unknown>();

/** Whatever is kept under a key. Callers check its shape, as anything may be there. */
export function load(key: string): unknown {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns false if storage is blocked or full. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** The rest of each key that starts with `prefix`. With a key for each fact, tabs never erase each other's. */
export function keysAfter(prefix: string): string[] {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so what is unsaved is all there is.
  }
  const start = PREFIX + prefix;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}
