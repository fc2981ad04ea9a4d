import { ApiError } from "./error.js";

export interface ClientOptions {
  /** The player's secret: 22 to 128 URL-safe characters. It goes only to the routes that use it. */
  player?: string | null;
  fetch?: typeof fetch;
}

/** Where calls go, and as whom. */
export interface Connection extends ClientOptions {
  /** The Worker's URL. */
  api: string;
}

/** The last argument of every call: its query, if it has one, and a signal to abort it. */
export type CallOptions<Query = unknown> = Query & { signal?: AbortSignal };

export type InZone<Query = unknown> = CallOptions<Query & { tz?: string }>;

export type Paged<Query = unknown> = CallOptions<Query & { after?: string; limit?: number }>;

export interface Sending<Result> {
  method?: string;
  body?: object;
  bearer?: string | null;
  /** Reads an answer that succeeded, if it is not JSON. */
  read?: (response: Response) => Promise<Result | undefined>;
}

/** Makes one request to a path under /v1, and rejects with an {@link ApiError} unless it succeeds. */
export async function call<Result>(
  { api, fetch: send = fetch }: Connection,
  path: string,
  { signal, ...query }: CallOptions = {},
  { method = "GET", body, bearer, read }: Sending<Result> = {},
): Promise<Result> {
  const search = new URLSearchParams(
    Object.entries<string>(query).filter(([, value]) => value != null),
  ).toString();
  const url = `${api.replace(/\/+$/, "")}/v1/${path}${search && "?"}${search}`;

  // Without these headers a browser sends no preflight, and shared caches may answer.
  const headers: Record<string, string> = {};
  if (bearer) headers.Authorization = `Bearer ${bearer}`;
  if (body) headers["Content-Type"] = "application/json";

  const init: RequestInit = { method, headers, signal, body: JSON.stringify(body), credentials: "omit" };
  const response = await send(url, init).catch(() => null);
  const answer = await (response?.ok && read ? read(response) : response?.json())?.catch(() => undefined);
  signal?.throwIfAborted();
  if (response?.ok && (answer || response.status === 204)) return answer;
  throw new ApiError(url, response, answer?.code && answer.detail ? answer : null);
}
