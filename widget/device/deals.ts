import type { DealSummary } from "../../client/index.js";
import { isDate } from "../../engine/calendar.js";
import { parseSeed, parseVariant, VARIANTS, type Variant } from "../../engine/index.js";
import { AttributeError } from "./errors.js";

/** Which deal to put on the table. */
export interface DealRequest {
  variant: Variant;
  /** `daily`, `random`, a date, or a library number. */
  deal: string | number;
  /** Overrides `deal`. */
  seed?: number;
}

export type Attribute = string | number | null | undefined;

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

function parseDeal(text: string): string | number {
  if (/^0*[1-9]\d{0,8}$/.test(text)) return Number(text);
  if (isDate(text) || /^(daily|random)$/i.test(text)) return text.toLowerCase();
  throw new RangeError(text);
}

export const readVariant = (variant: Attribute): Variant =>
  read("variant", variant, parseVariant, VARIANTS.join(", ")) ?? "spider-1";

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
  const seed = read("seed", attributes.seed, parseSeed, "0 … 4294967295");
  if (seed !== undefined) return { variant, deal: "", seed };
  return {
    variant,
    deal: read("deal", attributes.deal, parseDeal, "daily, random, 2026-12-25, 17") ?? "daily",
  };
}

/** All that is known of a seed without a server. */
export const uncheckedDeal = (variant: Variant, seed: number): DealSummary => ({
  variant,
  seed,
  number: null,
  date: null,
  status: "unchecked",
  par: null,
  target: null,
  difficulty: null,
});

/** Checks a deal from storage or from the network, as far as the table relies on it, and drops its deck. */
export function asDeal(value: unknown): DealSummary | null {
  const { deck: _, ...deal } = { ...(value as DealSummary & { deck?: unknown }) };
  const { variant, seed, date, status, target = null } = deal;
  const hasSoundDate = date === null || (typeof date === "string" && isDate(date));
  const hasSoundSeed = typeof seed === "number" && seed === seed >>> 0;
  const isSound = VARIANTS.includes(variant) && hasSoundSeed && hasSoundDate && typeof status === "string";
  return isSound ? { ...deal, target } : null;
}

type Cards = Pick<DealSummary, "variant" | "seed">;

export const isSameDeal = (a?: Cards | null, b?: Cards | null): boolean =>
  Boolean(a) && a?.variant === b?.variant && a?.seed === b?.seed;

/** Whether a deal is the one that a request names. */
export function answers(deal: DealSummary, request: DealRequest, today: string): boolean {
  const name = request.deal === "daily" ? today : request.deal;
  return (
    deal.variant === request.variant &&
    (deal.seed === request.seed || deal.date === name || deal.number === name)
  );
}
