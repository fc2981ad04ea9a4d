import { html, nothing } from "lit";
import { parsePeriod, periodOf } from "../../client/periods.js";
import type { League, Standing, Standings } from "../../client/types.js";
import { today } from "../browser/device.js";
import type { Texts } from "../controller/texts.js";
import { codeOf } from "../device/errors.js";
import { describePeriod, kindOf, PERIOD_KINDS, type Period, periodAfter, periodBefore } from "./periods.js";
import type { LeagueStandings } from "./standings.js";
import { explainCode, type LeagueWords, leagueWordsOf, refusalOf } from "./words.js";

/** The standings with their choice of period, or else why there are none. */
export function renderStandings(standings: LeagueStandings, texts: Texts): unknown {
  const words = leagueWordsOf({ texts });
  const { error, signInProblem } = standings;
  const [league, page] = [standings.league.value, standings.page.value];
  const problem = signInProblem ?? (error ? codeOf(error) : null);
  const period = page && parsePeriod(page.period);
  const body =
    league && page && period && !error
      ? html`${renderKinds(words, standings)}
          ${renderSteps(words, standings, league, period, texts.language)}
          ${renderRows(words, page, league.name)}
          ${page.next ? plainButton(words.standings.more, () => standings.showMore()) : nothing}`
      : nothing;
  return html`<div class="league">
    ${problem ? renderProblem(words, problem, () => standings.reload()) : nothing}
    ${body === nothing && !problem ? html`<p class="league-note">${words.standings.loading}</p>` : body}
  </div>`;
}

/** How many play, and for what. */
export function renderScoring(words: LeagueWords, { members, variants }: League): unknown {
  const games = variants.map((variant) => words.variants[variant]).join(" · ");
  return html`<p class="league-note">${words.standings.members(members)}. ${words.standings.scoring(games)}</p>`;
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
