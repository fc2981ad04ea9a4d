import { TIME_LIMIT_MS } from "../../client/transport.js";

/**
 * Imports a module within a request's time limit, though it may have failed before. Chromium remembers a failed import
 * for good, but names its URL in the error, and a new query makes it a new module.
 */
export function importer<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loaded: Promise<Module> | undefined;
  let failedUrl: string | undefined;
  let attempts = 0;
  const again = (): Promise<Module> =>
    import(/* webpackIgnore: true */ /* @vite-ignore */ `${failedUrl}?attempt=${++attempts}`);
  return () => {
    loaded ??= inTime(failedUrl ? again() : load()).catch((error) => {
      loaded = undefined;
      failedUrl ??= /dynamically imported module: (http\S+)$/.exec(String(error))?.[1];
      throw error;
    });
    return loaded;
  };
}

/** An import cannot be aborted. One that comes late serves the next attempt. */
function inTime<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("A module was not loaded in time.")), TIME_LIMIT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
