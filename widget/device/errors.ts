import type { ApiError } from "../../client/index.js";

/** A fault of the table's own, with the code that `solitaire-error` gives. */
export class TableError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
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

/** It goes by shape, because each part that loads later has its own copy of the error classes. */
export function codeOf(error: unknown): string {
  const { code } = error as { code?: unknown };
  return typeof code === "string" ? code : "network-error";
}

/** Only the API's own word ends the attempts: a 404 may also come from a proxy, or a hotel's login page. */
export function isFinal(error: unknown): boolean {
  const { problem, status = 0 } = error as Partial<ApiError>;
  return Boolean(problem) && status < 500 && status !== 408 && status !== 429;
}

/** Whether the API was not reached: no answer came in time, or a gateway gave one in its place. */
export const isOffline = (error: unknown): boolean =>
  ["network-error", "bad-response"].includes(codeOf(error));
