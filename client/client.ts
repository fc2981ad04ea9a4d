import { type LeagueCalls, leagueCalls } from "./leagues.js";
import {
  type CallOptions,
  type ClientOptions,
  call,
  type InMonth,
  type InZone,
  type Paged,
} from "./transport.js";
import type {
  Archive,
  Deal,
  DealPage,
  Difficulty,
  GamePage,
  Health,
  Leaderboard,
  Player,
  PlayerData,
  PlayerDataPage,
  Settings,
  Solution,
  Variant,
  Variants,
  Verdict,
  Verification,
  Win,
  WinPage,
  WinSubmission,
  WinWithMoves,
  WonDailies,
  WonDeals,
  WonMonth,
} from "./types.js";

/** By default, Spider's three and Päckchen. Ask for "all" only if you can pass over a variant that you do not know. */
type OfVariants = { variants?: "all" | readonly Variant[] };
type LibraryPage = CallOptions<{ after?: number; limit?: number; difficulty?: Difficulty }>;

/** Each call rejects with an ApiError unless it succeeds. */
export interface Client extends LeagueCalls {
  variants(options?: CallOptions<OfVariants>): Promise<Variants>;
  /** Today's deal in the zone `tz`, such as "Europe/Berlin" (default UTC). */
  today(variant: Variant, options?: InZone): Promise<Deal>;
  /** The deal of a date such as "2026-12-25". */
  daily(variant: Variant, date: string, options?: CallOptions): Promise<Deal>;
  /** The opened dailies `from` a date at most 14 days back (default: the earliest open one). */
  dailies(options?: CallOptions<OfVariants & { from?: string }>): Promise<Archive>;
  /** The opened dailies of a `month` such as "2026-12" (default: this one). */
  archive(variant: Variant, options?: InMonth): Promise<Archive>;
  /** A page of the numbered library. */
  deals(variant: Variant, options?: LibraryPage): Promise<DealPage>;
  deal(variant: Variant, number: number | "random", options?: CallOptions): Promise<Deal>;
  seed(variant: Variant, seed: number, options?: CallOptions): Promise<Deal>;
  solution(variant: Variant, seed: number, options?: CallOptions): Promise<Solution>;
  /** The date's leaderboard if there is a date, else the seed's. A Deal or a Win will do as the argument. */
  leaderboard(
    of:
      | { variant: Variant; seed: number; date?: string | null }
      | { variant: Variant; date: string; seed?: number },
    options?: Paged,
  ): Promise<Leaderboard>;
  verify(game: Verification, options?: CallOptions): Promise<Verdict>;
  /**
   * Safe to repeat: the same game gives the same Win. If an error has a `problem.receipt`, keep it
   * and send it as the game's `receipt`, so that the win keeps its date.
   */
  submitWin(game: WinSubmission, options?: CallOptions): Promise<Win>;
  win(id: string, options?: CallOptions): Promise<WinWithMoves>;
  me(options?: InZone): Promise<Player>;
  /** Null takes the name away. */
  rename(name: string | null, options?: InZone): Promise<Player>;
  /** Erases the player and all their wins. */
  erase(options?: CallOptions): Promise<void>;
  myWins(options?: Paged): Promise<WinPage>;
  /** Which of a month's dailies the player has won. */
  myDailies(variant: Variant, options?: InMonth): Promise<WonDailies>;
  /** The same in every variant, for a calendar. */
  myMonth(options?: InMonth): Promise<WonMonth>;
  /** Which deals the player has won, of those that `deals` lists for the same options. */
  myDeals(variant: Variant, options?: LibraryPage): Promise<WonDeals>;
  /** The player's wins without ranks, newest first, up to 500 a page. */
  myGames(options?: Paged): Promise<GamePage>;
  /** All that the service holds about the player, however many requests that takes. */
  myData(options?: CallOptions): Promise<PlayerData>;
  settings(options?: CallOptions): Promise<Settings>;
  health(options?: CallOptions): Promise<Health>;
}

/**
 * A client for the Worker at the URL `api`.
 * @example
 * const client = createClient("https://solitaire.example", { player: crypto.randomUUID() });
 * const { variant, seed } = await client.today("spider-2", { tz: "Europe/Berlin" });
 * const { rank } = await client.submitWin({ variant, seed, moves, name: "Ada" });
 */
export function createClient(api: string, clientOptions: ClientOptions = {}): Client {
  const connection = { ...clientOptions, api };
  const get = <Result>(path: string, options?: CallOptions): Promise<Result> =>
    call(connection, path, options);
  const asPlayer = <Result>(
    method: string,
    path: string,
    options?: CallOptions,
    body?: object,
  ): Promise<Result> => call(connection, path, options, { method, body, bearer: connection.player });

  async function myData(options?: CallOptions): Promise<PlayerData> {
    const fetchPage = (query: Paged): Promise<PlayerDataPage> => asPlayer("GET", "players/me/data", query);
    let { next, ...data } = await fetchPage({ ...options });
    while (next) {
      const page = await fetchPage({ ...options, after: next });
      data.wins.push(...page.wins);
      next = page.next;
    }
    return data;
  }

  return {
    variants: (options) => get("variants", options),
    today: (variant, options) => get(`daily/${variant}`, options),
    daily: (variant, date, options) => get(`daily/${variant}/${encodeURIComponent(date)}`, options),
    dailies: (options) => get("daily", options),
    archive: (variant, options) => get(`daily/${variant}/archive`, options),
    deals: (variant, options) => get(`deals/${variant}`, options),
    deal: (variant, number, options) => get(`deals/${variant}/${number}`, options),
    seed: (variant, seed, options) => get(`seeds/${variant}/${seed}`, options),
    solution: (variant, seed, options) => get(`seeds/${variant}/${seed}/solution`, options),
    leaderboard: ({ variant, seed, date }, options) =>
      asPlayer("GET", `${date ? "daily" : "seeds"}/${variant}/${date || seed}/leaderboard`, options),
    verify: (game, options) => call(connection, "verify", options, { method: "POST", body: game }),
    submitWin: (game, options) => asPlayer("POST", "wins", options, game),
    win: (id, options) => asPlayer("GET", `wins/${encodeURIComponent(id)}`, options),
    me: (options) => asPlayer("GET", "players/me", options),
    rename: (name, options) => asPlayer("PATCH", "players/me", options, { name }),
    erase: (options) => asPlayer("DELETE", "players/me", options),
    myWins: (options) => asPlayer("GET", "players/me/wins", options),
    myDailies: (variant, options) => asPlayer("GET", `players/me/dailies/${variant}`, options),
    myMonth: (options) => asPlayer("GET", "players/me/dailies", options),
    myDeals: (variant, options) => asPlayer("GET", `players/me/deals/${variant}`, options),
    myGames: (options) => asPlayer("GET", "players/me/games", options),
    myData,
    settings: (options) => get("settings", options),
    health: (options) => get("health", options),
    ...leagueCalls(connection),
  };
}
