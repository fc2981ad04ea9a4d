import type { Context, ErrorHandler } from "hono";
import { DatabaseError } from "../../db/query.js";
import { InputError } from "../../engine/index.js";
import type { Api, ApiEnv } from "../env.js";
import { PROBLEMS, ProblemError, retryLater } from "./problems.js";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const DATABASE_RETRY_SECONDS = 10;

export function databaseProblem(fault: DatabaseError, receipt: string | null = null): ProblemError {
  const problem = retryLater("database-down", DATABASE_RETRY_SECONDS, { fault, receipt });
  if (fault.isFull) problem.message = "The database is full. It is safe to send the request again later.";
  return problem;
}

export function problemOf(error: Error): ProblemError {
  if (error instanceof ProblemError) return error;
  if (error instanceof DatabaseError) return databaseProblem(error);
  if (error instanceof InputError && (error.code === "unreadable-log" || error.code === "log-too-long")) {
    const { position, token } = error;
    return new ProblemError(error.code, error.message, {
      unreadable: position && token ? { position, token } : null,
    });
  }
  return new ProblemError("internal-error");
}

export const answerError: ErrorHandler<ApiEnv> = (error, c) => {
  const problem = problemOf(error);
  const [status] = PROBLEMS[problem.code];
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  const headers = { ...problem.extras.headers, "Content-Type": "application/problem+json" };
  return c.json(problem.toProblem(new URL(c.req.url).origin), status, headers);
};

/** Tells a wrong method from a wrong path. */
export function rejectUnrouted(api: Api, { req }: Context<ApiEnv>): never {
  const allowed = METHODS.filter((method) =>
    api.router.match(method, req.path)[0].some(([[, route]]) => route.method === method),
  ).join(", ");
  if (!allowed) throw new ProblemError("not-found", "There is no such route; /docs lists them all.");
  throw new ProblemError("method-not-allowed", `This route takes ${allowed}.`, {
    headers: { Allow: allowed },
  });
}
