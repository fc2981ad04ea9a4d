import {
  type CallOptions,
  type Connection,
  call,
  type InMonth,
  type InZone,
  type Paged,
} from "./transport.js";
import type {
  Feed,
  Figures,
  League,
  LeagueChanges,
  Leagues,
  LeagueWithKey,
  Member,
  MemberPage,
  NewLeague,
  NewOwner,
  SignIn,
  Standings,
} from "./types.js";

/** A `period` is "2026-12-25", "2026-W52" or "2026-12"; or "day", "week" or "month" for the present one in `tz`. */
type InPeriod = InZone<{ period?: string }>;

/** With a language such as "de", columns are set apart as its spreadsheets expect. By default it is by commas. */
type ForSpreadsheet = { lang?: string };

/** The name that was shown, or "" for none. If it is another by now, the call is refused as `changed`. */
type AsShown = CallOptions<{ name?: string }>;

export interface LeagueCalls {
  /** The player owns it, and is no member until they join. With a `requestId`, it is safe to repeat. */
  createLeague(league: NewLeague, options?: CallOptions): Promise<LeagueWithKey>;
  league(id: string, options?: CallOptions): Promise<League>;
  /** The leagues that the player is in or owns. */
  myLeagues(options?: CallOptions): Promise<Leagues>;
  /** Safe to repeat. The player's wins of dailies that are still open count at once. */
  joinLeague(id: string, options?: CallOptions): Promise<Member>;
  leaveLeague(id: string, options?: CallOptions): Promise<void>;
  /** Trades a token that the owner's site has signed for a player's secret. */
  signIn(id: string, token: string, options?: CallOptions): Promise<SignIn>;
  members(id: string, options?: Paged): Promise<MemberPage>;
  standings(id: string, options?: Paged<InPeriod>): Promise<Standings>;
  /** All of a period's standings as one CSV file's text, however many requests that takes. */
  standingsCsv(id: string, options?: InPeriod & ForSpreadsheet): Promise<string>;
  /** For the owner: the winners and stars of each day of a `month` such as "2026-12" (default: this one). */
  figures(id: string, options?: InMonth): Promise<Figures>;
  figuresCsv(id: string, options?: InMonth & ForSpreadsheet): Promise<string>;
  /** The feed: oldest first, from the last answer's `next`. */
  leagueWins(id: string, options?: Paged): Promise<Feed>;
  /** For the owner: renames it, closes or opens joining, or makes a signed league's standings public. */
  updateLeague(id: string, changes: LeagueChanges, options?: CallOptions): Promise<League>;
  /** For the owner: ends the old key's tokens and the secrets given out for them. The players stay. */
  replaceKey(id: string, options?: CallOptions): Promise<LeagueWithKey>;
  /** For the owner, who then is none. */
  handOnLeague(id: string, owner: NewOwner, options?: CallOptions): Promise<League>;
  /** For the owner. The member cannot come back. */
  removeMember(id: string, member: string, options?: AsShown): Promise<void>;
  /** For the owner. */
  deleteLeague(id: string, options?: AsShown): Promise<void>;
}

const pathOf = (id: string, rest = ""): string => `leagues/${encodeURIComponent(id)}${rest}`;

export function leagueCalls(connection: Connection): LeagueCalls {
  const send = <Result>(
    method: string,
    path: string,
    options?: CallOptions,
    body?: object,
  ): Promise<Result> => call(connection, path, options, { method, body, bearer: connection.player });

  return {
    createLeague: (league, options) => send("POST", "leagues", options, league),
    league: (id, options) => send("GET", pathOf(id), options),
    myLeagues: (options) => send("GET", "players/me/leagues", options),
    joinLeague: (id, options) => send("PUT", pathOf(id, "/members/me"), options),
    leaveLeague: (id, options) => send("DELETE", pathOf(id, "/members/me"), options),
    signIn: (id, token, options) =>
      call(connection, pathOf(id, "/sign-in"), options, { method: "POST", body: { token } }),
    members: (id, options) => send("GET", pathOf(id, "/members"), options),
    standings: (id, options) => send("GET", pathOf(id, "/standings"), options),
    standingsCsv: (id, options) => wholeCsv(connection, pathOf(id, "/standings"), options),
    figures: (id, options) => send("GET", pathOf(id, "/figures"), options),
    figuresCsv: (id, options) => wholeCsv(connection, pathOf(id, "/figures"), options),
    leagueWins: (id, options) => send("GET", pathOf(id, "/wins"), options),
    updateLeague: (id, changes, options) => send("PATCH", pathOf(id), options, changes),
    replaceKey: (id, options) => send("POST", pathOf(id, "/key"), options),
    handOnLeague: (id, owner, options) => send("PUT", pathOf(id, "/owner"), options, owner),
    removeMember: (id, member, options) =>
      send("DELETE", pathOf(id, `/members/${encodeURIComponent(member)}`), options),
    deleteLeague: (id, options) => send("DELETE", pathOf(id), options),
  };
}

/** Spreadsheets need this mark to read UTF-8, and `text()` drops the one that the server sends. */
const BYTE_ORDER_MARK = "\ufeff";

async function wholeCsv(connection: Connection, path: string, options?: CallOptions): Promise<string> {
  const fetchPage = (query: object): Promise<CsvPage> =>
    call(connection, path, { ...options, ...query }, { bearer: connection.player, read: readCsvPage });

  let { text, next } = await fetchPage({ format: "csv" });
  while (next) {
    const page = await fetchPage(next);
    const headingsEnd = page.text.indexOf("\n") + 1;
    text += page.text.slice(headingsEnd);
    next = page.next;
  }
  return BYTE_ORDER_MARK + text;
}

interface CsvPage {
  text: string;
  /** The next page's query. */
  next: object | null;
}

async function readCsvPage(response: Response): Promise<CsvPage | undefined> {
  if (!response.headers.get("Content-Type")?.startsWith("text/csv")) return undefined;
  const [, query] = /\?(.*)>; rel="next"/.exec(response.headers.get("Link") ?? "") ?? [];
  return { text: await response.text(), next: query ? Object.fromEntries(new URLSearchParams(query)) : null };
}
