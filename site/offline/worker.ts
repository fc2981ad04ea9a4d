// The site's service worker. It keeps one release's files, two pages that hold nobody's data, and the open dailies.
import { addPlugins, matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { paths } from "../paths.js";
import { RELEASE, RELEASE_HEADER } from "../release.js";
import { DAILY_ROUTE, keepDailies, keptDaily } from "./dailies.js";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. A file with a language is kept only for that language. */
declare const FILES: (PrecacheEntry & { lang?: string })[];

/** On a bad connection, a request can hang for minutes without failing. */
const PATIENCE = { networkTimeoutSeconds: 8 };
const SITE_PAGES = /^\/(\?|$|(today|daily|deals|seeds|wins|guides|me|leagues|builder)(\/|\?|$))/;

const lang = new URL(location.href).searchParams.get("lang");
const keptPage = (path: string): string => `${path}?lang=${lang}`;

/** Asks the network, and turns to the device only if that fails. */
const networkOr = (fallback: (url: URL) => Promise<Response | undefined>): NetworkOnly =>
  new NetworkOnly({
    ...PATIENCE,
    plugins: [{ handlerDidError: ({ request }) => fallback(new URL(request.url)) }],
  });

const pages = networkOr(({ pathname }) =>
  matchPrecache(keptPage(pathname === paths.me ? paths.me : paths.offline)),
);
registerRoute(new NavigationRoute(pages, { allowlist: [SITE_PAGES] }));
registerRoute(({ sameOrigin, url }) => sameOrigin && DAILY_ROUTE.test(url.pathname), networkOr(keptDaily));

// If another release goes live during the installation, that fails: for a file by its digest, and here for a page.
addPlugins([
  {
    cacheWillUpdate: async ({ response }) =>
      response.ok && (response.headers.get(RELEASE_HEADER) ?? RELEASE) === RELEASE ? response : null,
  },
]);
precacheAndRoute(
  [
    ...FILES.filter((file) => !file.lang || file.lang === lang),
    ...[paths.offline, paths.me].map((path) => ({ url: keptPage(path), revision: RELEASE })),
  ],
  { ignoreURLParametersMatching: [/^attempt$/] },
);

// A page of the next release finds its files among those that the next worker, still waiting, has kept.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && /^\/(site\/|widget)/.test(url.pathname),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

// Then the first page of all can load the table's lazy parts, should the network go before it is closed.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Each page says which release it is of. Taking over deletes the older files, so no other page may be open.
self.addEventListener("message", (event) => {
  const takeOver = async (): Promise<void> => {
    const open = await self.clients.matchAll({ includeUncontrolled: true });
    if (event.data.release === RELEASE && open.length === 1) await self.skipWaiting();
  };
  event.waitUntil(Promise.allSettled([takeOver(), keepDailies()]));
});
