import type { Attribute } from "../device/attributes.js";

/** What the host has asked of a table. */
export interface Settings {
  variant?: Attribute;
  deal?: Attribute;
  seed?: Attribute;
  /** Counts up when the host lets a cancelled choice go on by setting the deal, even to what it was. */
  dealSetAgain?: number;
  variants?: Attribute;
  api?: Attribute;
  /** Where a relative `api` starts from. */
  base?: string;
  /** The path of the table's page. */
  page?: string;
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
