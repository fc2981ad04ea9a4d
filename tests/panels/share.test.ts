import { afterEach, expect, test, vi } from "vitest";
import { Feedback } from "../../widget/panels/feedback.js";

afterEach(() => vi.unstubAllGlobals());

const succeeds = () => Promise.resolve();
const fails = (name) => () => Promise.reject(new DOMException("No.", name));

test.each([
  ["goes to the sheet", succeeds, succeeds, true, []],
  ["is copied in a frame without web-share", fails("NotAllowedError"), succeeds, true, ["Copied."]],
  [
    "is left to the visitor if both are forbidden",
    fails("NotAllowedError"),
    fails("NotAllowedError"),
    false,
    ["Select the text to copy it."],
  ],
  ["goes nowhere if the sheet is closed", fails("AbortError"), succeeds, false, []],
])("on a phone, a shared text %s", async (_, share, writeText, isShared, messages) => {
  vi.stubGlobal("navigator", { share, clipboard: { writeText } });
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const said = [];
  const feedback = new Feedback({
    texts: { with: (english) => english },
    notices: { say: (text) => said.push(text) },
  });
  expect([await feedback.share("Won"), said]).toEqual([isShared, messages]);
});
