import { expect, test } from "vitest";
import { nameKey } from "../../../widget/input/keys.js";

test.each([
  ["D with Caps Lock", { key: "D", code: "KeyD" }, "d"],
  ["D on a Russian layout", { key: "в", code: "KeyD" }, "d"],
  ["D on Dvorak", { key: "d", code: "KeyH" }, "d"],
  ["Z on QWERTZ", { key: "z", code: "KeyY", ctrlKey: true }, "ctrl+z"],
  ["Cmd+Z on a Greek layout", { key: "ζ", code: "KeyZ", metaKey: true }, "ctrl+z"],
  ["Cmd+Shift+Z", { key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }, "ctrl+shift+z"],
  ["the 3 key on AZERTY", { key: '"', code: "Digit3" }, "3"],
  ["3 with Shift on AZERTY", { key: "3", code: "Digit3", shiftKey: true }, "3"],
  ["the comma on AZERTY", { key: ",", code: "KeyM" }, ","],
  ["? on a Russian layout", { key: "?", code: "Digit7", shiftKey: true }, "?"],
  ["3 on the number pad", { key: "3", code: "Numpad3" }, "3"],
  ["Alt+D", { key: "d", code: "KeyD", altKey: true }, "alt+d"],
  ["autofill's event without a key", {}, ""],
])("%s", (_, event, name) => {
  expect(nameKey(event)).toBe(name);
});
