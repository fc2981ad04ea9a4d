export interface Health {
  /** A database that is down gives a 503 instead. */
  status: "ok" | "warning";
  database: "ok";
  /** For how many coming dates in a row every variant has a daily. */
  dailiesLeft: number;
  warnings: string[];
}

/** What the operator has set. */
export interface Settings {
  legalNoticeUrl: string | null;
  privacyUrl: string | null;
  /** Whether leagues can be made. */
  newLeagues: boolean;
  /** Whether the admin's routes are on. */
  admin: boolean;
}
