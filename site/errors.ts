import type { Context } from "hono";
import { routePath } from "hono/route";
import { ApiError } from "../client/index.js";
import { InputError } from "../engine/index.js";

const CAUSES = [
  "unknown-variant",
  "unknown-number",
  "unknown-seed",
  "unknown-date",
  "not-open",
  "unknown-win",
  "unknown-league",
] as const;

/** Why there is no page at an address. */
export type Absence = (typeof CAUSES)[number] | "missing";

export class NotFound extends Error {
  readonly code: Absence;

  constructor(code: Absence) {
    super(code);
    this.code = code;
  }
}

/** Null if the error is a failure, and not something that the visitor asked for in vain. */
export function absenceOf(error: unknown): Absence | null {
  const isAbsence =
    error instanceof NotFound ||
    error instanceof InputError ||
    (error instanceof ApiError && error.status === 404);
  return isAbsence ? (CAUSES.find((cause) => cause === error.code) ?? "missing") : null;
}

export function wholeNumber(text: string, otherwise: Absence): number {
  if (/^\d{1,10}$/.test(text)) return Number(text);
  throw new NotFound(otherwise);
}

/** Passes on the API's advice to wait. The API logs its own failures, so only the site's are logged here. */
export function reportFailure(error: Error, c: Context): 500 | 503 {
  if (error instanceof ApiError && error.retryAfter) {
    c.header("Retry-After", String(error.retryAfter));
    return 503;
  }
  console.error(JSON.stringify({ level: "error", route: routePath(c), cause: error.stack ?? error.message }));
  return 500;
}
