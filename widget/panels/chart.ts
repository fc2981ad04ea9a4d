import { html, nothing } from "lit";
import type { Leaderboard } from "../../client/index.js";
import type { Words } from "./words.js";

type Bar = Leaderboard["chart"][number];

const rangeOf = ({ from, to }: Bar): string =>
  to === null ? `${from}+` : to > from ? `${from}–${to}` : `${from}`;

/** How the players' move counts spread, with the bar of one count marked. The server keeps outliers in the end bars. */
export function renderChart(words: Words, { chart, total }: Leaderboard, moveCount: number): unknown {
  if (total < 2 || chart.length < 2) return nothing;
  const own = Math.max(
    chart.findLastIndex(({ from }) => from <= moveCount),
    0,
  );
  const tallest = Math.max(...chart.map(({ count }) => count));
  const bar = ({ count }: Bar, i: number): unknown =>
    html`<i class=${i === own ? "own" : nothing} .style=${`height:${(100 * count) / tallest}%`}></i>`;
  const spoken = chart.filter(({ count }) => count > 0).map((each) => `${rangeOf(each)}: ${each.count}`);
  const last = chart[chart.length - 1];
  return html`<div class="histogram" role="img" aria-label=${words.spread(spoken.join(", "))}>
    ${chart[0].from}${chart.map(bar)}${last.to ?? `${last.from}+`}
  </div>`;
}
