import { html, nothing } from "lit";
import { parsePeriod, periodOf } from "../../client/periods.js";
import type { League, Standing, Standings } from "../../client/types.js";
import { GAMES, variantsOf } from "../../engine/index.js";
import { today } from "../browser/device.js";
import type { Texts } from "../controller/texts.js";
import { codeOf } from "../device/errors.js";
import { describePeriod, kindOf, PERIOD_KINDS, type Period, periodAfter, periodBefore } from "./periods.js";
import type { LeagueStandings } from "./standings.js";
import { explainCode, type LeagueWords, leagueWordsOf, refusalOf } from "./words.js";

export interface Look {
  /** Where a guest of a signed league logs in. */
  loginUrl: URL | null;
  /** Leaves out the choice of period. */
  isBrief?: boolean;
}

/** The standings with their choice of period, or else why there are none. */
export function renderStandings(standings: LeagueStandings, texts: Texts, look: Look): unknown {
  const words = leagueWordsOf({ texts });
  const { error, signInProblem, isGuest } = standings;
  const [league, page] = [standings.league.value, standings.page.value];
  const problem = signInProblem ?? (error ? codeOf(error) : null);
  const isShutOut = isGuest && !league?.public;
  const period = page && parsePeriod(page.period);
  const renderBody = (): unknown => {
    if (isShutOut) return nothing;
    if (!league || !page || !period || error) {
      return problem ? nothing : html`<p class="league-note">${words.standings.loading}</p>`;
    }
    if (look.isBrief) return renderRows(words, page, league.name);
    return html`${renderKinds(words, standings)}
      ${renderSteps(words, standings, league, period, texts.language)}
      ${renderRows(words, page, league.name)}
      ${page.next ? plainButton(words.standings.more, () => standings.showMore()) : nothing}`;
  };
  return html`<div class="league">
    ${problem && !isShutOut ? renderProblem(words, problem, () => standings.reload()) : nothing}
    ${renderBody()}
    ${isGuest ? renderInvitation(words, isShutOut ? "members-only" : "sign-in-needed", look.loginUrl) : nothing}
  </div>`;
}

/** The link leaves a frame, since a site's login belongs in its own window. */
function renderInvitation(words: LeagueWords, code: string, loginUrl: URL | null): unknown {
  return html`<div class="league-invitation">
    <p>${explainCode(words, code)}</p>
    ${loginUrl ? html`<a href=${loginUrl.href} target="_top">${words.membership.logIn}</a>` : nothing}
  </div>`;
}

/** How many play, and for what. */
export function renderScoring(words: LeagueWords, { members, variants }: League): unknown {
  const games = GAMES.flatMap((game) => {
    const all = variantsOf(game);
    const counted = all.filter((variant) => variants.includes(variant));
    return counted.length === all.length
      ? words.games[game]
      : counted.map((variant) => words.variants[variant]);
  });
  return html`<p class="league-note">${words.standings.members(members)}. ${words.standings.scoring(games.join(" · "))}</p>`;
}

const plainButton = (label: string, run: () => unknown): unknown =>
  html`<button class="league-button" @click=${run}>${label}</button>`;

function renderProblem(words: LeagueWords, code: string, retry: () => void): unknown {
  const mayPass = !refusalOf(words, code) || code === "rate-limited";
  return html`<p class="league-problem">${explainCode(words, code)}</p>
    ${mayPass ? plainButton(words.retry, retry) : nothing}`;
}

function renderKinds({ standings: words }: LeagueWords, standings: LeagueStandings): unknown {
  const buttons = PERIOD_KINDS.map(
    (kind) =>
      html`<button aria-pressed=${kind === kindOf(standings.period)} @click=${() => standings.showPeriod(kind)}>
        ${words.periods[kind]}
      </button>`,
  );
  return html`<div class="league-kinds" role="group" aria-label=${words.period}>${buttons}</div>`;
}

function renderSteps(
  { standings: words }: LeagueWords,
  standings: LeagueStandings,
  { createdAt }: League,
  period: Period,
  language: string,
): unknown {
  // The daily of the day before a league was made is still open then, and counts.
  const earlier = period.first >= createdAt.slice(0, 10) && periodBefore(period);
  const later = periodAfter(period) <= periodOf(period.kind, today()) && periodAfter(period);
  const step = (label: string, sign: string, to: string | false): unknown =>
    html`<button aria-label=${label} aria-disabled=${!to} @click=${() => to && standings.showPeriod(to)}>${sign}</button>`;
  return html`<div class="league-steps">
    ${step(words.earlier, "‹", earlier)}
    <span aria-live="polite" .textContent=${describePeriod(period, language)}></span>
    ${step(words.later, "›", later)}
  </div>`;
}

function renderRows({ standings: words }: LeagueWords, { rows, you }: Standings, title: string): unknown {
  const isOwn = (row: Standing): boolean => row.member === you?.member;
  const shown = you && !rows.some(isOwn) ? [...rows, you] : rows;
  const nobody = rows.length === 0 ? html`<p class="league-note">${words.nobody}</p>` : nothing;
  if (shown.length === 0) return nobody;
  const renderRow = (row: Standing): unknown => html`<tr class=${isOwn(row) ? "own" : nothing}>
    <td aria-label=${row.stars > 0 ? nothing : words.unranked} .textContent=${row.stars > 0 ? row.rank : "–"}></td>
    <th scope="row">
      <bdi .textContent=${row.name ?? (isOwn(row) ? words.you : words.anonymous)}></bdi>
      ${row.name && isOwn(row) ? html`<small>${words.you}</small>` : nothing}
    </th>
    <td .textContent=${row.wins}></td>
    <td .textContent=${row.stars}></td>
  </tr>`;
  const headings = [words.rank, words.player, words.wins, words.stars];
  return html`<table aria-label="${words.title}: ${title}">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${shown.map(renderRow)}</tbody>
    </table>
    ${nobody}`;
}
