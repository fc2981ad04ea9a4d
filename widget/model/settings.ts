import type { Attribute, DealRequest } from "../device/deals.js";

/** What the host has asked of a table. */
export interface Settings {
  variant?: Attribute;
  deal?: Attribute;
  seed?: Attribute;
  api?: Attribute;
  /** Where a relative `api` starts from. */
  base?: string;
  /** The deal that a shared link has brought the visitor here for. It counts only at the start. */
  linked?: DealRequest | null;
  noPicker?: boolean;
  noRecord: boolean;
  noStorage: boolean;
  /** A valid secret, or null. */
  player?: string | null;
  league: string | null;
  token?: string | null;
}

/** Until a table has heard from its host, it touches nothing. */
export const NO_CONSENT: Settings = { noRecord: true, noStorage: true, league: null };
