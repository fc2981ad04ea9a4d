import { paths } from "../paths.js";

interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL(url: string): string },
  ): { createScriptURL(url: string): string };
}

/** Registers the service worker, once the page and its table have had the network to themselves. */
export function installServiceWorker(): void {
  // Browsers offer none to a page on plain HTTP.
  if (!("serviceWorker" in navigator)) return;
  addEventListener("load", () =>
    register().catch((error) => console.warn("Offline play is not available.", error)),
  );
}

async function register(): Promise<void> {
  const { lang, dataset } = document.documentElement;
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  const policy = trustedTypes?.createPolicy("service-worker", { createScriptURL: (url) => url });
  const trusted = (url: string): string => policy?.createScriptURL(url) ?? url;

  // A frame belongs to the worker with the longest scope. This one does nothing, which keeps the other off /embed.
  await navigator.serviceWorker.register(trusted("/sw-embed.js"), { scope: paths.embed });
  const registration = await navigator.serviceWorker.register(trusted(`/sw.js?lang=${lang}`));

  const greet = (worker: ServiceWorker | null): void => worker?.postMessage({ release: dataset.release });
  const greetWhenReady = (worker: ServiceWorker | null): void =>
    worker?.addEventListener("statechange", () => worker.state === "installed" && greet(worker));
  greetWhenReady(registration.installing);
  registration.addEventListener("updatefound", () => greetWhenReady(registration.installing));
  // Only one is greeted: Chromium postpones a takeover if the old worker is woken while it stops.
  greet(registration.waiting ?? (await navigator.serviceWorker.ready).active);
}
