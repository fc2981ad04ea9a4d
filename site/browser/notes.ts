// What the site keeps on the device for itself. Without storage, it does without.

const PREFIX = "daily-solitaire:site:";

export function readNote<T>(name: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes it. */
export function writeNote(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // A note is a convenience, and nothing depends on it.
  }
}
