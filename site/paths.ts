import { RULES, type Variant } from "../engine/index.js";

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

export type Section = "today" | "calendar" | "library" | "me" | "leagues" | "guides" | "builder";

/** Where the menu leads from a page about this variant. */
export const sectionPaths = (variant: Variant): Record<Section, string> => ({
  today: paths.today(variant),
  calendar: paths.calendar(variant),
  library: paths.library(variant),
  me: paths.me,
  leagues: paths.leagues,
  guides: paths.guide(RULES[variant].game),
  builder: paths.builder,
});

export function dealPath({ variant, seed, date, number }: DealName): string {
  if (date) return paths.daily(variant, date);
  return number ? paths.numbered(variant, number) : paths.seeded(variant, seed);
}

/** The attributes that make a table show this deal. */
export function dealAttributes({ variant, seed, date, number }: DealName): Record<string, string> {
  const name = date ?? number;
  return name ? { variant, deal: String(name) } : { variant, seed: String(seed) };
}

export function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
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

/** The same page in another language. A fragment may hold a secret, so it is left out. */
export function inLanguage(page: URL, lang: string): string {
  const translated = new URL(page);
  translated.hash = "";
  translated.searchParams.set("lang", lang);
  return translated.href;
}

/** Where a blog can ask how to embed a page. */
export const oembedUrl = (page: URL): string =>
  withQuery(page.origin + paths.oembed, { url: page.href, format: "json" });
