import { type LeagueCalls, leagueCalls } from "../../client/leagues.js";
import type { League, Standings } from "../../client/types.js";
import { codeOf } from "../device/errors.js";
import type { Identity } from "../device/identity.js";
import { timeZone } from "../device/network.js";
import { Remote } from "../device/remote.js";

/** Whose standings, and who reads them. */
export interface Source {
  api: string;
  league: string;
  identity: Identity;
}

/** Standings, with the latest news that was known when they were asked for. */
type Page = Standings & { news: unknown };

/** A league and its standings for one period, as far as they have been loaded. */
export class LeagueStandings {
  readonly league: Remote<League>;
  readonly page: Remote<Page>;
  /** As it was asked for: a kind, for the present period, or one period's name. */
  period: string;
  readonly #onChange: () => void;
  readonly #firstRows: number;
  #source: Source | null = null;
  #question: string | null = null;
  #news: unknown;
  #expiredSecret: string | null = null;

  constructor(onChange: () => void, period: string, firstRows: number) {
    this.#onChange = onChange;
    this.#firstRows = firstRows;
    this.period = period;
    this.league = new Remote(onChange);
    this.page = new Remote(onChange);
  }

  /** Null until the league has been loaded, and while asking for it again fails. */
  get loadedLeague(): League | null {
    return this.league.error ? null : this.league.value;
  }

  get error(): unknown {
    return this.league.error ?? this.page.error;
  }

  /** The code with which the reader's token was refused, or got no answer. */
  get signInProblem(): string | undefined {
    return this.#source?.identity.signInProblem;
  }

  /** Whether the league is for a site's readers, and this one has not logged in. */
  get isGuest(): boolean {
    const league = this.loadedLeague;
    return (
      Boolean(league?.signed && !league.member && !league.owned) &&
      this.#source?.identity.player.source !== "token"
    );
  }

  get calls(): LeagueCalls {
    return leagueCalls({ api: this.#source?.api ?? "", player: this.#source?.identity.player.secret });
  }

  /** Asks if the league or the reader is another, or if `news` differs from last time, as after a win. */
  follow(source: Source, news?: unknown): void {
    const { api, league, identity } = source;
    const { secret, id } = identity.player;
    const isSigningIn = identity.player.source === "token" && !secret && !identity.signInProblem;
    const question = [api, league, id, secret, isSigningIn].join(" ");
    const hasNews = question === this.#question && news !== this.#news;
    this.#source = source;
    this.#question = question;
    this.#news = news;
    // Until the sign-in is answered, the server would take the reader for a stranger.
    const ask = <Value>(call: () => Promise<Value>): Promise<Value> =>
      isSigningIn ? new Promise(() => {}) : call().catch((error) => this.#signInAgain(error, secret));
    this.league.follow(question, () => ask(() => this.calls.league(league)));
    this.page.follow(question, () => ask(() => this.#fetchPage(this.period, this.#firstRows)));
    if (hasNews) this.reload();
  }

  reload(): void {
    void this.#source?.identity.signIn();
    void this.league.reload();
    void this.page.reload();
  }

  showPeriod(period: string): void {
    this.period = period;
    void this.page.reload();
  }

  async showMore(): Promise<void> {
    const shown = this.page.value;
    if (!shown?.next) return;
    const answer = await this.#fetchPage(shown.period, undefined, shown.next).then(
      (more) => {
        // A member who has lost stars since the last page comes a second time.
        const above = shown.rows.filter((row) => !more.rows.some(({ member }) => member === row.member));
        return { value: { ...more, rows: [...above, ...more.rows] } };
      },
      (error: unknown) => ({ error }),
    );
    if (this.page.value === shown) Object.assign(this.page, answer);
    this.#onChange();
  }

  async #fetchPage(period: string, limit?: number, after?: string): Promise<Page> {
    const news = this.#news;
    const query = { period, limit, after, tz: timeZone() };
    return { ...(await this.calls.standings(this.#source?.league ?? "", query)), news };
  }

  /** A signed-in reader is shut out by a new key, or by being removed. Only a new sign-in tells which. */
  #signInAgain(error: unknown, secret: string | null): never {
    const isSignedIn = this.#source?.identity.player.source === "token";
    const hasEnded = isSignedIn && ["unauthorized", "members-only"].includes(codeOf(error));
    if (hasEnded && secret && secret !== this.#expiredSecret) {
      this.#expiredSecret = secret;
      this.#source?.identity.expire(secret);
      void this.#source?.identity.signIn();
    }
    throw error;
  }
}
