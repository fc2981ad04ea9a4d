// The site's service worker. It keeps one release's files, pages that hold nobody's data, and the open dailies.
import { cacheNames } from "workbox-core";
import {
  addPlugins,
  getCacheKeyForURL,
  matchPrecache,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { paths } from "../paths.js";
import { PATIENCE_SECONDS } from "../patience.js";
import { RELEASE, RELEASE_HEADER } from "../release.js";
import { DAILY_ROUTE, keepDailies, keepDailiesUpToDate, keptDaily } from "./dailies.js";
import { dropOtherReleases, keepVisited, visitedPage } from "./visited.js";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. A file with a language is kept only for that language. */
declare const FILES: (PrecacheEntry & { lang?: string })[];

const SITE_PAGES = /^\/(\?|$|(today|daily|deals|seeds|wins|guides|me|leagues|builder)(\/|\?|$))/;

const lang = new URL(location.href).searchParams.get("lang") as string;
const keptPage = (path: string): string => `${path}?lang=${lang}`;

/** An answer that neither a page nor the API gave, but something on the way to them. */
const isFromGateway = ({ status, headers }: Response): boolean =>
  status >= 500 && !headers.has(RELEASE_HEADER) && !headers.get("Content-Type")?.includes("problem+json");

/** Asks the network, and turns to the device if that fails, hangs, or gets no further than a gateway. */
const networkOr = (fallback: (url: URL) => Promise<Response | undefined>): NetworkOnly =>
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        fetchDidSucceed: async ({ request, response, event }) => {
          const url = new URL(request.url);
          if (request.mode === "navigate") event.waitUntil(keepVisited(url, response.clone()));
          return (isFromGateway(response) && (await fallback(url))) || response;
        },
        handlerDidError: ({ request }) => fallback(new URL(request.url)),
      },
    ],
  });

const pages = networkOr(
  async (url) =>
    (await visitedPage(url, lang)) ??
    matchPrecache(keptPage(url.pathname === paths.me ? paths.me : paths.offline)),
);
registerRoute(new NavigationRoute(pages, { allowlist: [SITE_PAGES] }));
registerRoute(({ sameOrigin, url }) => sameOrigin && DAILY_ROUTE.test(url.pathname), networkOr(keptDaily));

const KEPT: PrecacheEntry[] = [
  ...FILES.filter((file) => !file.lang || file.lang === lang),
  ...[paths.offline, paths.me].map((path) => ({ url: keptPage(path), revision: RELEASE })),
];

/** If another release goes live meanwhile, a file is refused by its digest, and a page here. */
const isOfThisRelease = ({ ok, headers }: Response): boolean =>
  ok && (headers.get(RELEASE_HEADER) ?? RELEASE) === RELEASE;

addPlugins([{ cacheWillUpdate: async ({ response }) => (isOfThisRelease(response) ? response : null) }]);
precacheAndRoute(KEPT, { ignoreURLParametersMatching: [/^attempt$/] });

/** A browser that is short of room may empty the caches and leave the worker installed. */
async function mendCache(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url, integrity } of KEPT) {
    const key = getCacheKeyForURL(url) as string;
    if (present.has(key)) continue;
    const response = await fetch(url, { integrity });
    if (isOfThisRelease(response)) await cache.put(key, response);
  }
}

// A page of the next release finds its files among those that the next worker, still waiting, has kept.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && /^\/(site\/|widget)/.test(url.pathname),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

// Then the first page of all can load the table's lazy parts, should the network go before it is closed.
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOtherReleases()])),
);

// A new release may offer more variants than the dailies that are kept.
self.addEventListener("install", (event) => event.waitUntil(Promise.allSettled([keepDailies()])));

// Each page says which release it is of. Taking over deletes the older files, so no other page may be open.
self.addEventListener("message", (event) => {
  const takeOver = async (): Promise<void> => {
    const open = await self.clients.matchAll({ includeUncontrolled: true });
    if (event.data.release === RELEASE && open.length === 1) await self.skipWaiting();
  };
  event.waitUntil(Promise.allSettled([takeOver(), keepDailiesUpToDate(), mendCache()]));
});
