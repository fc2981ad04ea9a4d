import { paths, withQuery } from "../paths.js";

/** The element's attributes that take a value. `api` is not among them: a framed table uses its own Worker. */
export const SETTINGS = ["variant", "deal", "seed", "theme", "lang", "league", "share-url"] as const;

export const SWITCHES = ["no-picker", "no-hints", "no-leaderboard", "no-record", "no-storage"] as const;

/** Each sets the custom property `--solitaire-{name}`. */
export const COLOURS = ["felt", "back", "accent"] as const;
export type Colours = Record<(typeof COLOURS)[number], string>;

/** How a table is set up. */
export interface TableOptions {
  attributes: Record<string, string>;
  /** As in `#1d5c45`. */
  colours: Partial<Colours>;
}

const OFF = /^(0|false|no|off)$/i;
const HEX_COLOUR = /^#?([\da-f]{3}|[\da-f]{6})$/i;

/** Reads the query of /embed. Values of attributes pass unchecked, since the table explains a wrong one. */
export function parseOptions(query: URLSearchParams): TableOptions {
  const options: TableOptions = { attributes: {}, colours: {} };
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
  return options;
}

/** What {@link parseOptions} reads back. */
export function embedUrl(origin: string, { attributes, colours }: TableOptions): string {
  const digits = Object.entries(colours).map(([name, colour]) => [name, colour.slice(1)]);
  return withQuery(origin + paths.embed, { ...attributes, ...Object.fromEntries(digits) });
}

/** The builder's `lang` is the language of its page, so that of the table has this name in its query. */
export const TABLE_LANG = "table-lang";

/** Reads the query of /builder. */
export function parseBuilderOptions(query: URLSearchParams): TableOptions {
  const forTable = new URLSearchParams(query);
  forTable.set("lang", query.get(TABLE_LANG) ?? "");
  return parseOptions(forTable);
}

export function colourDeclarations({ colours }: TableOptions): string[] {
  return Object.entries(colours).map(([name, colour]) => `--solitaire-${name}: ${colour};`);
}
