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
