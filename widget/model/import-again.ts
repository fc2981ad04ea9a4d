let attempts = 0;
const recovered = new Map<string, unknown>();

/**
 * Imports a module that may have failed before. Chromium remembers a failed import for good,
 * but names its URL in the error, and a new query makes it a new module.
 */
export function importer<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let hasFailed = false;
  return async () => {
    try {
      return await load();
    } catch (error) {
      const url = /dynamically imported module: (http\S+)$/.exec(String(error))?.[1];
      const isFirstFailure = !hasFailed;
      hasFailed = true;
      if (!url || isFirstFailure) throw error;
      const again = `${url}?attempt=${++attempts}`;
      if (!recovered.has(url))
        recovered.set(url, await import(/* webpackIgnore: true */ /* @vite-ignore */ again));
      return recovered.get(url) as Module;
    }
  };
}
