import { ApiError } from "./error.js";

export const TIME_LIMIT_MS = 10_000;

export interface ClientOptions {
  /** The player's secret: 22 to 128 URL-safe characters. It goes only to the routes that use it. */
  player?: string | null;
  fetch?: typeof fetch;
  /** The milliseconds after which a request fails as `network-error`: by default 10,000. Infinity sets no limit. */
  timeout?: number;
}

/** Where calls go, and as whom. */
export interface Connection extends ClientOptions {
  /** The Worker's URL. */
  api: string;
}

/** The last argument of every call: its query, if it has one, and a signal to abort it. */
export type CallOptions<Query = unknown> = Query & { signal?: AbortSignal };

export type InZone<Query = unknown> = CallOptions<Query & { tz?: string }>;

export type InMonth = CallOptions<{ month?: string }>;

export type Paged<Query = unknown> = CallOptions<Query & { after?: string; limit?: number }>;

export interface Sending<Result> {
  method?: string;
  body?: object;
  bearer?: string | null;
  /** Reads an answer that succeeded, if it is not JSON. */
  read?: (response: Response) => Promise<Result | undefined>;
}

/** Calls a path under /v1, and rejects with an {@link ApiError} unless that succeeds in time. */
export async function call<Result>(
  connection: Connection,
  path: string,
  options: InZone = {},
  sending: Sending<Result> = {},
): Promise<Result> {
  try {
    return await request(connection, path, options, sending);
  } catch (error) {
    // A device may know a newer zone than the service does. Its offset gives the same date.
    const isUnknownZone = error instanceof ApiError && error.code === "unknown-zone";
    if (!isUnknownZone || options.tz !== Intl.DateTimeFormat().resolvedOptions().timeZone) throw error;
    return request(connection, path, { ...options, tz: ownOffset() }, sending);
  }
}

/** As in "+05:30". */
function ownOffset(): string {
  const minutes = -new Date().getTimezoneOffset();
  return (minutes < 0 ? "-" : "+") + new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
}

async function request<Result>(
  { api, fetch: send = fetch, timeout = TIME_LIMIT_MS }: Connection,
  path: string,
  { signal, ...query }: InZone,
  { method = "GET", body, bearer, read }: Sending<Result>,
): Promise<Result> {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  const url = `${api.replace(/\/+$/, "")}/v1/${path}${search && "?"}${search}`;

  // Without these headers a browser sends no preflight, and shared caches may answer.
  const headers: Record<string, string> = {};
  if (bearer) headers.Authorization = `Bearer ${bearer}`;
  if (body) headers["Content-Type"] = "application/json";

  const exchange = await inTime(timeout, signal, async (signal) => {
    const init: RequestInit = { method, headers, signal, body: JSON.stringify(body), credentials: "omit" };
    const response = await send(url, init).catch(() => null);
    const answer = await (response?.ok && read ? read(response) : response?.json())?.catch(() => undefined);
    return { response, answer };
  });
  signal?.throwIfAborted();
  const { response = null, answer } = exchange ?? {};
  if (response?.ok && (answer || response.status === 204)) return answer;
  throw new ApiError(url, response, answer?.code && answer.detail ? answer : null);
}

/** Gives null once the time is up or the caller aborts, even if `work` pays no heed to its signal. */
async function inTime<Result>(
  timeout: number,
  callerSignal: AbortSignal | undefined,
  work: (signal?: AbortSignal) => Promise<Result>,
): Promise<Result | null> {
  callerSignal?.throwIfAborted();
  if (timeout === Infinity) return work(callerSignal);
  const controller = new AbortController();
  const stopped = new Promise<null>((resolve) =>
    controller.signal.addEventListener("abort", () => resolve(null)),
  );
  const stop = (): void => controller.abort();
  const timer = setTimeout(stop, timeout);
  callerSignal?.addEventListener("abort", stop);
  try {
    return await Promise.race([stopped, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    callerSignal?.removeEventListener("abort", stop);
  }
}
