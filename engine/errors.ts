export type InputErrorCode =
  "unknown-variant" | "invalid-seed" | "invalid-layout" | "unreadable-log" | "log-too-long";

/** The token that made a log unreadable, and its position from 1. */
export interface BadToken {
  readonly token: string;
  readonly position: number;
}

/** Input that the engine cannot read. An illegal move is not an error, but part of a verdict. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: InputErrorCode;
  /** Null unless one token of a log is at fault. */
  readonly token: string | null;
  readonly position: number | null;

  constructor(code: InputErrorCode, message: string, at?: BadToken) {
    super(message);
    this.code = code;
    this.token = at?.token ?? null;
    this.position = at?.position ?? null;
  }
}

const QUOTE_LENGTH = 40;

/** Shows a user's value in a message: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > QUOTE_LENGTH ? `${value.slice(0, QUOTE_LENGTH)}…` : value);
  }
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
