import { type CallOptions, type ClientOptions, call, type Paged } from "./transport.js";
import type {
  AdminLeague,
  AdminName,
  AdminPage,
  AdminWin,
  AdminWinWithMoves,
  Found,
  NewOwner,
  Overview,
  Removals,
  Removed,
  Variant,
} from "./types.js";

export interface AdminOptions extends Omit<ClientOptions, "player"> {
  /** The Worker's `ADMIN_SECRET`. */
  secret: string;
}

/** With a `variant` and a `date` or a `seed`, a list has that board's ranked wins, shortest first. */
type OnBoard = { variant?: Variant; date?: string; seed?: number };

/** Each call rejects with an ApiError unless it succeeds. Lists have the newest first. */
export interface AdminClient {
  overview(options?: CallOptions): Promise<Overview>;
  names(options?: Paged): Promise<AdminPage<AdminName>>;
  /** Nameless ones too. */
  wins(options?: Paged<OnBoard>): Promise<AdminPage<AdminWin>>;
  /** With its log, even while its daily is open. */
  win(id: string, options?: CallOptions): Promise<AdminWinWithMoves>;
  /** Finds a part of a player's or a league's name, or what an id or a pasted link names. Go on while there is a `next`. */
  search(q: string, options?: CallOptions<{ after?: string }>): Promise<Found>;
  leagues(options?: Paged): Promise<AdminPage<AdminLeague>>;
  /** Removes wins, names and leagues, and bars players. None of it can be undone. */
  remove(removals: Removals, options?: CallOptions): Promise<Removed>;
  setOwner(league: string, owner: NewOwner, options?: CallOptions): Promise<void>;
}

/**
 * A client for whoever runs the Worker at the URL `api`.
 * @example
 * const admin = createAdminClient("https://solitaire.example", { secret: process.env.ADMIN_SECRET });
 * const { items } = await admin.wins({ limit: 100 });
 * await admin.remove({ wins: items.filter((win) => win.moveCount > 4000).map((win) => win.id) });
 */
export function createAdminClient(api: string, { secret, ...connection }: AdminOptions): AdminClient {
  const send = <Result>(
    method: string,
    path: string,
    options?: CallOptions<{ q?: string }>,
    body?: object,
  ): Promise<Result> =>
    call({ ...connection, api }, `admin/${path}`, options, { method, body, bearer: secret });

  return {
    overview: (options) => send("GET", "overview", options),
    names: (options) => send("GET", "names", options),
    wins: (options) => send("GET", "wins", options),
    win: (id, options) => send("GET", `wins/${encodeURIComponent(id)}`, options),
    search: (q, options) => send("GET", "search", { ...options, q }),
    leagues: (options) => send("GET", "leagues", options),
    remove: (removals, options) => send("POST", "removals", options, removals),
    setOwner: (league, owner, options) =>
      send("PUT", `leagues/${encodeURIComponent(league)}/owner`, options, owner),
  };
}
