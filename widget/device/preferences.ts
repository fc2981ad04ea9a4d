import type { Store } from "./store.js";

/** The device's, whoever plays. */
export interface Preferences {
  fourColour: boolean;
  tapSelects: boolean;
}

export const PREFERENCES_KEY = "preferences";

export function readPreferences(store: Store): Preferences {
  const { fourColour, tapSelects } = store.read<Preferences>(PREFERENCES_KEY);
  return { fourColour: fourColour === true, tapSelects: tapSelects === true };
}
