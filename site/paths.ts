import type { Variant } from "../client/index.js";

/** What names a deal. A Deal or a Win will do. */
export interface DealName {
  variant: Variant;
  seed: number;
  date: string | null;
  number?: number | null;
}

/** The site's addresses. People link to them, so they never change. */
export const paths = {
  today: (variant: Variant): string => `/today/${variant}`,
  calendar: (variant: Variant): string => `/daily/${variant}`,
  daily: (variant: Variant, date: string): string => `/daily/${variant}/${date}`,
  library: (variant: Variant): string => `/deals/${variant}`,
  numbered: (variant: Variant, number: number | string): string => `/deals/${variant}/${number}`,
  seeded: (variant: Variant, seed: number | string): string => `/seeds/${variant}/${seed}`,
  win: (id: string): string => `/wins/${encodeURIComponent(id)}`,
  guide: (game: string): string => `/guides/${game}`,
  me: "/me",
  offline: "/offline",
  feed: "/feed.atom",
  leagues: "/leagues",
  league: (id: string): string => `/leagues/${encodeURIComponent(id)}`,
  leagueTable: (id: string, variant: Variant): string => `${paths.league(id)}/play/${variant}`,
  leagueOwner: (id: string): string => `${paths.league(id)}/manage`,
  builder: "/builder",
  embed: "/embed",
  oembed: "/oembed",
};

export function dealPath({ variant, seed, date, number }: DealName): string {
  if (date) return paths.daily(variant, date);
  return number ? paths.numbered(variant, number) : paths.seeded(variant, seed);
}

/** The attributes that make a table show this deal. */
export function dealAttributes({ variant, seed, date, number }: DealName): Record<string, string> {
  const name = date ?? number;
  return name ? { variant, deal: String(name) } : { variant, seed: String(seed) };
}

export type Query = Record<string, string | number | undefined>;

/** Leaves out what is undefined, and writes an empty value as a bare name. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value = ""]) => (value === "" ? name : `${name}=${encodeURIComponent(value)}`));
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}

export type Link = (path: string, query?: Query) => string;

/** Links that keep a language chosen by the visitor. With no cookies, the address has to carry it. */
export function linksFrom(page: URL, lang: string): Link {
  const chosen = page.searchParams.has("lang") ? lang : undefined;
  return (path, query) => withQuery(path, { ...query, lang: chosen });
}

/** Where a blog can ask how to embed a page. */
export const oembedUrl = (page: URL): string =>
  withQuery(page.origin + paths.oembed, { url: page.href, format: "json" });
