import { expect, test } from "vitest";
import { gapsIn, withFallback } from "../../locales/translation.js";

const english = { title: "Title", group: { first: "First", pair: ["a", "b"], count: (n) => `${n} things` } };
const partial = { group: { pair: ["x", "y"], count: (n) => `${n} Dinge` } };

test("a translation falls back to English key by key", () => {
  expect(withFallback(english, partial)).toEqual({
    title: "Title",
    group: { ...partial.group, first: "First" },
  });
  expect(withFallback(english, {})).toEqual(english);
});

test("its gaps are named", () => {
  expect(gapsIn(english, partial)).toEqual(["title", "group.first"]);
  expect(gapsIn(english, english)).toEqual([]);
});
