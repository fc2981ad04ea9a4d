// The build writes this module from the languages in this folder, so that no list of them is kept by hand.

/** Loads the table's texts in every language but English, which is built in. */
export const LANGUAGES: Record<string, () => Promise<{ default: object }>>;
