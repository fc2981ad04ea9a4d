/** How full the database is. */
export interface DatabaseSize {
  bytes: number;
  /** `DATABASE_LIMIT_MB`, in bytes. */
  limitBytes: number;
  /** Until it is full, at the rate of the last two weeks. Null if it is not growing. */
  daysLeft: number | null;
  /** Whether it is four fifths full, or has under 30 days left. */
  nearlyFull: boolean;
}

export interface Health {
  /** A database that is down gives a 503 instead. */
  status: "ok" | "warning";
  database: "ok";
  /** For how many coming dates in a row every variant on offer has a daily. */
  dailiesLeft: number;
  storage: DatabaseSize;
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
  /** After how many days a win is deleted. Null if wins are kept for good. */
  keepWinsDays: number | null;
}
