type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/**
 * A key's name in lower case, the same on any keyboard: `d`, `3`, `arrowup`, `ctrl+z`, `ctrl+shift+z`. Cmd counts as
 * Ctrl. A Latin letter is taken as printed. One of another script, and the row of digits, go by their place.
 */
export function nameKey({ key = "", code = "", ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const byPlace = (!shiftKey && digit) || (/[^ -~]/.test(key) && letter);
  const name = (byPlace || key).toLowerCase();
  if (altKey) return `alt+${name}`;
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${name}` : name;
}
