/**
 * Imports a module that may have failed before. Chromium remembers a failed import for good,
 * but names its URL in the error, and a new query makes it a new module.
 */
export function importer<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loaded: Promise<Module> | undefined;
  let failedUrl: string | undefined;
  let attempts = 0;
  const again = (): Promise<Module> =>
    import(/* webpackIgnore: true */ /* @vite-ignore */ `${failedUrl}?attempt=${++attempts}`);
  return () => {
    loaded ??= (failedUrl ? again() : load()).catch((error) => {
      loaded = undefined;
      failedUrl ??= /dynamically imported module: (http\S+)$/.exec(String(error))?.[1];
      throw error;
    });
    return loaded;
  };
}
