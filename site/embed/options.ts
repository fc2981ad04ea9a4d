import { parseUrl, paths, withQuery } from "../paths.js";

/** The element's attributes that take a value. `api` is not among them: a framed table uses its own Worker. */
export const SETTINGS = [
  "variant",
  "variants",
  "deal",
  "seed",
  "theme",
  "lang",
  "league",
  "share-url",
  "login-url",
] as const;

export const SWITCHES = ["no-picker", "no-hints", "no-leaderboard", "no-record", "no-storage"] as const;

/** Each sets the custom property `--solitaire-{name}`. */
export const COLOURS = ["felt", "back", "accent"] as const;
export type Colours = Record<(typeof COLOURS)[number], string>;

/** Each sets the custom property `--solitaire-{name}` to a picture. */
export const PICTURES = ["back-image", "felt-image"] as const;

/** How a table is set up. */
export interface TableOptions {
  attributes: Record<string, string>;
  /** As in `#1d5c45`. */
  colours: Partial<Colours>;
  /** Addresses, as {@link pictureUrl} gives them. */
  pictures: Partial<Record<(typeof PICTURES)[number], string>>;
}

const OFF = /^(0|false|no|off)$/i;
const HEX_COLOUR = /^#?([\da-f]{3}|[\da-f]{6})$/i;

/** Whether a Content Security Policy can name an origin. It cannot name an IPv6 one, say. */
export const isNameable = (origin: string): boolean => /^https?:\/\/[a-z\d.-]+(:\d+)?$/.test(origin);

/** A picture's whole address, with nothing in it that could end a `url()` or a style sheet. Undefined if it is none. */
export function pictureUrl(text: string): string | undefined {
  const url = parseUrl(text);
  if (!url || !isNameable(url.origin)) return undefined;
  const escaped = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  return url.origin + (url.pathname + url.search).replace(/['()\\]/g, escaped);
}

/** Reads the query of /embed. Values of attributes pass unchecked, since the table explains a wrong one. */
export function parseOptions(query: URLSearchParams): TableOptions {
  const options: TableOptions = { attributes: {}, colours: {}, pictures: {} };
  for (const name of SETTINGS) {
    const value = query.get(name)?.trim();
    if (value) options.attributes[name] = value;
  }
  for (const name of SWITCHES) {
    if (!OFF.test(query.get(name) ?? "off")) options.attributes[name] = "";
  }
  for (const name of COLOURS) {
    const digits = HEX_COLOUR.exec(query.get(name) ?? "")?.[1].toLowerCase();
    if (digits) options.colours[name] = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  }
  for (const name of PICTURES) {
    const url = pictureUrl(query.get(name) ?? "");
    if (url) options.pictures[name] = url;
  }
  return options;
}

/** What {@link parseOptions} reads back. */
export function embedUrl(origin: string, { attributes, colours, pictures }: TableOptions): string {
  const digits = Object.entries(colours).map(([name, colour]) => [name, colour.slice(1)]);
  return withQuery(origin + paths.embed, { ...attributes, ...Object.fromEntries(digits), ...pictures });
}

/** Which of the builder's kinds of deal some attributes name. */
export function kindOfDeal({ deal = "daily", seed }: { deal?: string; seed?: string }): string {
  if (seed) return "seed";
  if (/^\d/.test(deal)) return deal.includes("-") ? "date" : "number";
  return deal;
}

/** The builder's `lang` is the language of its page, so that of the table has this name in its query. */
export const TABLE_LANG = "table-lang";

/** Reads the query of /builder. */
export function parseBuilderOptions(query: URLSearchParams): TableOptions {
  const forTable = new URLSearchParams(query);
  forTable.set("lang", query.get(TABLE_LANG) ?? "");
  return parseOptions(forTable);
}

/** The custom properties that the options set, by their names. */
export function stylesOf({ colours, pictures }: TableOptions): [name: string, value: string][] {
  return [
    ...Object.entries(colours),
    ...Object.entries(pictures).map(([name, url]) => [name, `url(${url})`]),
  ].map(([name, value]) => [`--solitaire-${name}`, value]);
}

export const declarationsOf = (options: TableOptions): string[] =>
  stylesOf(options).map(([name, value]) => `${name}: ${value};`);

/** What a Content Security Policy must allow in `img-src`. */
export const pictureOrigins = ({ pictures }: TableOptions): string[] => [
  ...new Set(Object.values(pictures).map((url) => new URL(url).origin)),
];
