import type { Store } from "./store.js";

const DEFAULTS = {
  fourColour: false,
  tapSelects: false,
  /** Safe cards go up by themselves. */
  safeCards: true,
  /** The stock lies on the right. */
  rightHanded: false,
  largeRanks: false,
  hideClock: false,
  sounds: false,
};

/** The device's, whoever plays. */
export type Preferences = typeof DEFAULTS;

/** Releases 1.0 and 1.1 kept all in one record under this key. Now each has its own, so that none resets another. */
export const PREFERENCES_KEY = "preferences";

export function readPreferences(store: Store): Preferences {
  const released = store.read<Preferences>(PREFERENCES_KEY);
  const preferences = { ...DEFAULTS };
  for (const name of Object.keys(DEFAULTS) as (keyof Preferences)[]) {
    const value = store.read<{ value: boolean }>(`${PREFERENCES_KEY}:${name}`).value ?? released[name];
    if (typeof value === "boolean") preferences[name] = value;
  }
  return preferences;
}

export function writePreference(store: Store, name: keyof Preferences, value: boolean): void {
  store.write(`${PREFERENCES_KEY}:${name}`, { value });
}
