import type { Client, Deal, DealSummary } from "../../client/index.js";
import { isDate } from "../../engine/calendar.js";
import { parseSeed, parseVariant, VARIANTS, type Variant } from "../../engine/index.js";
import { TableError } from "../events.js";
import { timeZone } from "./clock.js";

/** Which deal to put on the table. */
export interface DealRequest {
  variant: Variant;
  /** `daily`, `random`, a date, or a library number. */
  deal: string | number;
  /** Overrides `deal`. */
  seed?: number;
}

/** An attribute whose value cannot be used, or that is missing if the value is null. */
export class AttributeError extends TableError {
  constructor(
    readonly attribute: string,
    readonly value: string | null,
    readonly examples: string,
  ) {
    const fault = value === null ? `${attribute} is missing` : `${attribute}="${value}" is not valid`;
    super(`invalid-${attribute}`, `The attribute ${fault}. It takes: ${examples}.`);
  }
}

export type Attribute = string | number | null | undefined;

const TIMEOUT_MS = 8000;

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

function parseApi(text: string): string {
  const { protocol, origin, pathname } = new URL(text, document.baseURI);
  if (!protocol.startsWith("http")) throw new RangeError(text);
  return origin + pathname.replace(/\/+$/, "");
}

export const readVariant = (variant: Attribute): Variant =>
  read("variant", variant, parseVariant, VARIANTS.join(", ")) ?? "spider-1";

/** The Worker's absolute URL. */
export const readApi = (api: Attribute): string | undefined => read("api", api, parseApi, "https://…");

export function readRequest(attributes: Record<keyof DealRequest, Attribute>): DealRequest {
  const variant = readVariant(attributes.variant);
  const seed = read("seed", attributes.seed, parseSeed, "0 … 4294967295");
  if (seed !== undefined) return { variant, deal: "", seed };
  return {
    variant,
    deal: read("deal", attributes.deal, parseDeal, "daily, random, 2026-12-25, 17") ?? "daily",
  };
}

export const timeLimit = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The one API call that comes before play. */
export function fetchDeal(client: Client, { variant, deal, seed }: DealRequest): Promise<Deal> {
  const options = timeLimit();
  if (seed !== undefined) return client.seed(variant, seed, options);
  if (deal === "daily") return client.today(variant, { ...options, tz: timeZone() });
  if (deal === "random" || typeof deal === "number") return client.deal(variant, deal, options);
  return client.daily(variant, deal, options);
}

/** All that is known of a seed without a server. */
export const uncheckedDeal = (variant: Variant, seed: number): DealSummary => ({
  variant,
  seed,
  number: null,
  date: null,
  status: "unchecked",
  par: null,
  difficulty: null,
});

/** Checks a deal from storage or from the network, as far as the table relies on it. */
export function isDeal(value: unknown): value is DealSummary {
  const { variant, seed, date, status } = { ...(value as DealSummary) };
  const hasSoundDate = date === null || !Number.isNaN(Date.parse(date));
  return VARIANTS.includes(variant) && seed === seed >>> 0 && hasSoundDate && typeof status === "string";
}
