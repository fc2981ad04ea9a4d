import { html, type LitElement, nothing, type ReactiveController } from "lit";
import { pageDevice } from "../browser/device.js";
import { absoluteUrl, languageOf, watchPage } from "../browser/page.js";
import type { Texts } from "../controller/texts.js";
import { readApi } from "../device/attributes.js";
import { AttributeError } from "../device/errors.js";
import { Identity } from "../device/identity.js";
import { clientAt } from "../device/network.js";
import { isSecret } from "../device/secrets.js";
import { errorDetail } from "../events.js";
import { kindOf } from "../leagues/periods.js";
import { LeagueStandings } from "../leagues/standings.js";
import { renderScoring, renderStandings } from "../leagues/standings-view.js";
import { leagueStyles } from "../leagues/styles.js";
import { leagueWordsOf } from "../leagues/words.js";
import { adoptStyles } from "../view/css.js";
import { styles } from "./styles.js";

type Texted = "league" | "period" | "token" | "loginUrl" | "api" | "theme" | "player";

/** The element, as far as this part knows it. */
type Host = LitElement & { [Name in Texted]?: string | null } & { noStorage?: boolean; messages?: unknown };

const ROWS = 10;
const PERIODS = "day, week, month, 2026-12-25, 2026-W52, 2026-12";

/** Runs a `<solitaire-standings>`: reads its attributes, keeps its standings fresh, and draws them. */
export class StandingsController implements ReactiveController {
  readonly #host: Host;
  readonly #texts: Texts;
  readonly #defaultApi?: string;
  readonly #identity: Identity;
  readonly #standings: LeagueStandings;
  #api?: string;
  #loginUrl: URL | null = null;
  #period = "week";
  #signIn = "";
  #fault: Error | null = null;
  #reported = "";
  #connection?: AbortController;

  constructor(host: Host, texts: Texts, defaultApi?: string) {
    const device = pageDevice();
    this.#host = host;
    this.#texts = texts;
    this.#defaultApi = defaultApi;
    this.#standings = new LeagueStandings(() => host.requestUpdate(), this.#period, ROWS);
    this.#identity = new Identity({
      store: device.openStore(device.storage, () => !host.noStorage),
      api: () => this.#api,
      client: () => (this.#api ? clientAt(this.#api) : undefined),
      onSignIn: (error) => {
        if (error) this.#report(error);
        host.requestUpdate();
      },
    });
    adoptStyles(host.renderRoot as ShadowRoot, [styles, leagueStyles]);
    host.addController(this);
  }

  refresh(): void {
    this.#standings.reload();
    void this.#texts.load();
  }

  hostConnected(): void {
    const host = this.#host;
    const update = (): void => host.requestUpdate();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchPage(host.ownerDocument, { wake: () => this.refresh(), tick() {}, translate: update }, signal);
    host.ownerDocument.addEventListener("solitaire-record", () => this.refresh(), { signal });
    const unwatch = pageDevice().watch((key) => {
      if (key === null || key === "renamed") this.refresh();
      else if (key.startsWith("player:")) update();
    });
    const language = new MutationObserver(update);
    language.observe(host, { attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => {
      unwatch();
      language.disconnect();
    });
    update();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    this.#texts.follow(languageOf(this.#host), this.#host.messages);
    try {
      this.#configure();
      this.#fault = null;
    } catch (error) {
      this.#fault = error as Error;
    }
  }

  hostUpdated(): void {
    const error = this.#fault ?? this.#standings.error;
    if (error) this.#report(error);
  }

  render(): unknown {
    const words = leagueWordsOf({ texts: this.#texts });
    const league = this.#fault ? null : this.#standings.loadedLeague;
    const theme = this.#host.theme?.toLowerCase() ?? "auto";
    return html`<div class="box" part="standings" data-theme=${theme} lang=${this.#texts.language}>
      <p class="league-name" part="title"><bdi .textContent=${league?.name ?? words.standings.title}></bdi></p>
      ${this.#fault ? html`<p class="league-problem">${this.#fault.message}</p>` : renderStandings(this.#standings, this.#texts, { loginUrl: this.#loginUrl })}
      ${league ? renderScoring(words, league) : nothing}
    </div>`;
  }

  #configure(): void {
    const host = this.#host;
    const [league, token] = [host.league?.trim(), host.token?.trim() || null];
    const period = host.period?.trim() || "week";
    const api = readApi(host.api || this.#defaultApi, document.baseURI);
    if (!api) throw new AttributeError("api", null, "https://…");
    if (!league) throw new AttributeError("league", null, "a league’s id");
    if (!kindOf(period)) throw new AttributeError("period", period.slice(0, 60), PERIODS);
    this.#api = api;
    this.#loginUrl = absoluteUrl(host.loginUrl ?? null);
    this.#identity.setHostSecret(isSecret(host.player) ? host.player : null);
    const signIn = [api, league, token].join(" ");
    if (signIn !== this.#signIn) {
      // A token that cannot be read throws here, and is read again at the next update.
      this.#signIn = "";
      this.#identity.setToken(league, token);
      this.#signIn = signIn;
    }
    if (period !== this.#period) this.#standings.showPeriod(period);
    this.#period = period;
    this.#standings.follow({ api, league, identity: this.#identity });
  }

  /** Once, however often it is drawn. */
  #report(error: unknown): void {
    const detail = errorDetail(error);
    if (detail.message === this.#reported) return;
    this.#reported = detail.message;
    this.#host.dispatchEvent(new CustomEvent("solitaire-error", { detail, bubbles: true, composed: true }));
  }
}
