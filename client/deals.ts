// The calls that a table needs before its first card shows, apart from the rest so that it can load them alone.
import { type CallOptions, type Connection, call, type InZone } from "./transport.js";
import type { Deal, Variant } from "./types.js";

export const fetchToday = (connection: Connection, variant: Variant, options?: InZone): Promise<Deal> =>
  call(connection, `daily/${variant}`, options);

export const fetchDaily = (
  connection: Connection,
  variant: Variant,
  date: string,
  options?: CallOptions,
): Promise<Deal> => call(connection, `daily/${variant}/${encodeURIComponent(date)}`, options);

export const fetchDeal = (
  connection: Connection,
  variant: Variant,
  number: number | "random",
  options?: CallOptions,
): Promise<Deal> => call(connection, `deals/${variant}/${number}`, options);

export const fetchSeed = (
  connection: Connection,
  variant: Variant,
  seed: number,
  options?: CallOptions,
): Promise<Deal> => call(connection, `seeds/${variant}/${seed}`, options);
