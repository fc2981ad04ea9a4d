import { isDate } from "../../engine/calendar.js";
import { MAX_SEED, parseSeed, parseVariant, RULES, VARIANTS, type Variant } from "../../engine/index.js";
import type { DealRequest } from "./deals.js";
import { AttributeError } from "./errors.js";

export type Attribute = string | number | null | undefined;

/** Released, so it stays whatever games are added. */
export const DEFAULT_VARIANT: Variant = "spider-1";

export const MAX_NUMBER = 999_999_999;

/** Reads one attribute. An empty one counts as absent, since frameworks and templates leave those behind. */
function read<T>(
  name: string,
  value: Attribute,
  parse: (text: string) => T,
  examples: string,
): T | undefined {
  const text = String(value ?? "").trim();
  try {
    return text ? parse(text) : undefined;
  } catch {
    throw new AttributeError(name, text.slice(0, 60), examples);
  }
}

function parseDeal(text: string, variant: Variant): string | number {
  const largest = RULES[variant].classicDeals ? MAX_SEED : MAX_NUMBER;
  if (/^0*[1-9]\d*$/.test(text) && Number(text) <= largest) return Number(text);
  if (isDate(text) || /^(daily|random)$/i.test(text)) return text.toLowerCase();
  throw new RangeError(text);
}

export const readVariant = (variant: Attribute): Variant =>
  read("variant", variant, parseVariant, VARIANTS.join(", ")) ?? DEFAULT_VARIANT;

/** The Worker's absolute URL. A relative one starts from `base`. */
export function readApi(api: Attribute, base?: string): string | undefined {
  const parse = (text: string): string => {
    const { protocol, origin, pathname } = new URL(text, base);
    if (!protocol.startsWith("http")) throw new RangeError(text);
    return origin + pathname.replace(/\/+$/, "");
  };
  return read("api", api, parse, "https://…");
}

export function readRequest(attributes: Partial<Record<keyof DealRequest, Attribute>>): DealRequest {
  const variant = readVariant(attributes.variant);
  const seed = read("seed", attributes.seed, parseSeed, `0 … ${MAX_SEED}`);
  if (seed !== undefined) return { variant, deal: "", seed };
  const parse = (text: string): string | number => parseDeal(text, variant);
  return { variant, deal: read("deal", attributes.deal, parse, "daily, random, 2026-12-25, 17") ?? "daily" };
}

/** A list separated by spaces or commas, in the engine's order. */
export function readVariants(variants: Attribute): Variant[] | undefined {
  const parse = (text: string): Variant[] => {
    const named = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parseVariant);
    if (named.length === 0) throw new RangeError(text);
    return VARIANTS.filter((variant) => named.includes(variant));
  };
  return read("variants", variants, parse, VARIANTS.join(", "));
}
