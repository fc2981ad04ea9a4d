import type { Parts } from "./parts.js";

/** Each part's path from widget.js, with a hash of its content. The build fills it in. */
declare const PART_FILES: Record<keyof Parts, string>;

/** A browser remembers a failed import for good, so each new attempt needs a URL of its own. */
function importer<Name extends keyof Parts>(name: Name): () => Promise<Parts[Name]> {
  let failures = 0;
  return async () => {
    try {
      return await import(PART_FILES[name] + (failures > 0 ? `?attempt=${failures}` : ""));
    } catch (error) {
      failures++;
      throw error;
    }
  };
}

export const importPart = {
  panels: importer("panels"),
  courier: importer("courier"),
  help: importer("help"),
};
