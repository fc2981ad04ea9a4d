import type { Problem, ProblemCode } from "./types.js";

/** `network-error`: no answer came, or none in time. `bad-response`: one came, but not from this API. */
export type ApiErrorCode = ProblemCode | "network-error" | "bad-response";

/**
 * A request that failed. An aborted one rejects with its signal's reason instead.
 * @example
 * try {
 *   await client.submitWin(game);
 * } catch (error) {
 *   if (error instanceof ApiError && error.retryAfter) setTimeout(retry, error.retryAfter * 1000);
 * }
 */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: ApiErrorCode;
  /** The HTTP status; 0 if no answer came. */
  readonly status: number;
  /** The seconds to wait, after a 429 or a 503. */
  readonly retryAfter: number | null;
  readonly problem: Problem | null;

  constructor(url: string, response: Response | null, problem: Problem | null = null) {
    super(
      problem?.detail ??
        `${url} ${response ? `answered ${response.status} without the API's JSON` : "cannot be reached"}.`,
    );
    this.code = problem?.code ?? (response ? "bad-response" : "network-error");
    this.status = response?.status ?? 0;
    this.retryAfter = Number(response?.headers.get("Retry-After")) || null;
    this.problem = problem;
  }
}
