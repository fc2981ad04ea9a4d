// The calendars, libraries and guides that the visitor has opened. None of them holds anybody's data.
import { inLanguage } from "../paths.js";
import { RELEASE, RELEASE_HEADER } from "../release.js";

const KEPT_PAGES = /^\/(daily|deals|guides)\/[^/]+$/;
const MOST_PAGES = 30;

const PREFIX = "visited-";
const CACHE = PREFIX + RELEASE;

/** A page names the files of its release, so only this release's are kept. */
export async function keepVisited(url: URL, page: Response): Promise<void> {
  if (!KEPT_PAGES.test(url.pathname) || page.status !== 200 || page.headers.get(RELEASE_HEADER) !== RELEASE)
    return;
  // The moment at which it was made must not be taken for the present.
  const timeless = (await page.text()).replace(/ data-now="\d+"/, "");
  const cache = await caches.open(CACHE);
  const [, lang] = /<html lang="(.+?)"/.exec(timeless) ?? [];
  await cache.put(inLanguage(url, lang), new Response(timeless, page));
  for (const oldest of (await cache.keys()).slice(0, -MOST_PAGES)) await cache.delete(oldest);
}

/** An address may name its language or not, so pages are filed by the one that they are in. */
export const visitedPage = (url: URL, lang: string): Promise<Response | undefined> =>
  caches.match(inLanguage(url, lang), { cacheName: CACHE, ignoreVary: true });

export async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}
