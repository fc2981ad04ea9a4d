import { Device } from "../device/device.js";
import { clientAt } from "../device/network.js";
import type { Clock, TextStorage } from "../device/platform.js";

/** The number is the format's version. A later format gets a new prefix, and must go on reading this one. */
const PREFIX = "daily-solitaire:1:";

/** A page's scripts are bundled apart, and must still hear of each other's changes. */
const SHARED = Symbol.for("daily-solitaire.device");

/** `open` is called each time, since a sandbox makes the mere mention of a storage throw. */
const textStorage = (open: () => Storage): TextStorage => ({
  get: (key) => open().getItem(PREFIX + key),
  set: (key, text) => open().setItem(PREFIX + key, text),
  remove: (key) => open().removeItem(PREFIX + key),
  keys: () =>
    Object.keys(open())
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  isDurable() {
    try {
      return Boolean(open());
    } catch {
      return false;
    }
  },
});

/** The visitor's own date, as in 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

const clock: Clock = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  today,
  after(milliseconds, task) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};

function createDevice(): Device {
  const device = new Device({
    storage: textStorage(() => localStorage),
    tabStorage: textStorage(() => sessionStorage),
    clock,
    clientAt,
  });
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) device.announce(key?.slice(PREFIX.length) ?? null);
  });
  // A page that comes out of the back-forward cache has missed every storage event.
  addEventListener("pageshow", ({ persisted }) => persisted && device.announce(null));
  return device;
}

/** This page's storage, clock and network, for the model. */
export function pageDevice(): Device {
  const page = globalThis as { [SHARED]?: Device };
  page[SHARED] ??= createDevice();
  return page[SHARED];
}
