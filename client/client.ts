import { ApiError } from "./error.js";
import type {
  Archive,
  Deal,
  DealPage,
  Difficulty,
  Health,
  Leaderboard,
  Player,
  Solution,
  Submission,
  Variant,
  Variants,
  Verdict,
  Win,
  WinPage,
  WinSubmission,
  WinWithMoves,
  WonDailies,
} from "./types.js";

export interface ClientOptions {
  /** The player's secret: 22 to 128 URL-safe characters. It goes only to the routes that use it. */
  player?: string | null;
  fetch?: typeof fetch;
}

/** The last argument of every call: its query, if it has one, and a signal to abort it. */
export type CallOptions<Query = unknown> = Query & { signal?: AbortSignal };

type InZone = CallOptions<{ tz?: string }>;
type InMonth = CallOptions<{ month?: string }>;
type Limited<Query = unknown> = CallOptions<Query & { limit?: number }>;

/** Each call rejects with an {@link ApiError} unless it succeeds. */
export interface Client {
  variants(options?: CallOptions): Promise<Variants>;
  /** Today's deal in the zone `tz`, such as "Europe/Berlin" (default UTC). */
  today(variant: Variant, options?: InZone): Promise<Deal>;
  /** The deal of a date such as "2026-12-25". */
  daily(variant: Variant, date: string, options?: CallOptions): Promise<Deal>;
  /** The opened dailies of a `month` such as "2026-12" (default: this one). */
  archive(variant: Variant, options?: InMonth): Promise<Archive>;
  /** A page of the numbered library. */
  deals(variant: Variant, options?: Limited<{ after?: number; difficulty?: Difficulty }>): Promise<DealPage>;
  deal(variant: Variant, number: number | "random", options?: CallOptions): Promise<Deal>;
  seed(variant: Variant, seed: number, options?: CallOptions): Promise<Deal>;
  solution(variant: Variant, seed: number, options?: CallOptions): Promise<Solution>;
  /** The date's leaderboard if there is a date, else the seed's. A Deal or a Win will do as the argument. */
  leaderboard(
    of:
      | { variant: Variant; seed: number; date?: string | null }
      | { variant: Variant; date: string; seed?: number },
    options?: Limited,
  ): Promise<Leaderboard>;
  verify(game: Submission, options?: CallOptions): Promise<Verdict>;
  /** Safe to repeat: the same game gives the same Win. */
  submitWin(game: WinSubmission, options?: CallOptions): Promise<Win>;
  win(id: string, options?: CallOptions): Promise<WinWithMoves>;
  me(options?: InZone): Promise<Player>;
  /** Null takes the name away. */
  rename(name: string | null, options?: InZone): Promise<Player>;
  /** Erases the player and all their wins. */
  erase(options?: CallOptions): Promise<void>;
  myWins(options?: Limited<{ after?: string }>): Promise<WinPage>;
  /** Which of a month's dailies the player has won. */
  myDailies(variant: Variant, options?: InMonth): Promise<WonDailies>;
  health(options?: CallOptions): Promise<Health>;
}

/**
 * A client for the Worker at the URL `api`.
 * @example
 * const client = createClient("https://solitaire.example", { player: crypto.randomUUID() });
 * const { variant, seed } = await client.today("spider-2", { tz: "Europe/Berlin" });
 * const { rank } = await client.submitWin({ variant, seed, moves, name: "Ada" });
 */
export function createClient(api: string, { player, fetch: send = fetch }: ClientOptions = {}): Client {
  async function call<T>(path: string, options: CallOptions = {}, method = "GET", body?: object): Promise<T> {
    const { signal, ...query } = options;
    const search = new URLSearchParams(
      Object.entries<string>(query).filter(([, value]) => value != null),
    ).toString();
    const url = `${api.replace(/\/+$/, "")}/v1/${path}${search && "?"}${search}`;

    // Without these headers a browser sends no preflight, and shared caches may answer.
    const headers: Record<string, string> = {};
    if (player && /^(wins|players)/.test(path)) headers.Authorization = `Bearer ${player}`;
    if (body) headers["Content-Type"] = "application/json";

    const init: RequestInit = { method, headers, signal, body: JSON.stringify(body), credentials: "omit" };
    const response = await send(url, init).catch(() => null);
    const json = await response?.json().catch(() => undefined);
    signal?.throwIfAborted();
    if (response?.ok && (json || response.status === 204)) return json;
    throw new ApiError(url, response, json?.code && json.detail ? json : null);
  }

  return {
    variants: (options) => call("variants", options),
    today: (variant, options) => call(`daily/${variant}`, options),
    daily: (variant, date, options) => call(`daily/${variant}/${encodeURIComponent(date)}`, options),
    archive: (variant, options) => call(`daily/${variant}/archive`, options),
    deals: (variant, options) => call(`deals/${variant}`, options),
    deal: (variant, number, options) => call(`deals/${variant}/${number}`, options),
    seed: (variant, seed, options) => call(`seeds/${variant}/${seed}`, options),
    solution: (variant, seed, options) => call(`seeds/${variant}/${seed}/solution`, options),
    leaderboard: ({ variant, seed, date }, options) =>
      call(`${date ? "daily" : "seeds"}/${variant}/${date || seed}/leaderboard`, options),
    verify: (game, options) => call("verify", options, "POST", game),
    submitWin: (game, options) => call("wins", options, "POST", game),
    win: (id, options) => call(`wins/${encodeURIComponent(id)}`, options),
    me: (options) => call("players/me", options),
    rename: (name, options) => call("players/me", options, "PATCH", { name }),
    erase: (options) => call("players/me", options, "DELETE"),
    myWins: (options) => call("players/me/wins", options),
    myDailies: (variant, options) => call(`players/me/dailies/${variant}`, options),
    health: (options) => call("health", options),
  };
}
