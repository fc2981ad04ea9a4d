// All that the device and the model need from outside. A browser supplies it in a page, and a test supplies its own.
import type { Client } from "../../client/index.js";

/** Texts by key. Any call may throw, as a browser's storage does when it is full or forbidden. */
export interface TextStorage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Whether what was last set under the key will outlast the page. */
  isDurable(key: string): boolean;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that is never set. */
  ticks(): number;
  /** The device's own date, as in 2026-12-25. */
  today(): string;
  /** Runs a task later, and returns a function that cancels it. */
  after(milliseconds: number, task: () => void): () => void;
}

export interface Platform {
  /** Shared by the site's tabs. */
  storage: TextStorage;
  /** This tab's own, through reloads. */
  tabStorage: TextStorage;
  clock: Clock;
  clientAt(api: string, secret?: string | null): Client;
}
