import { html, nothing } from "lit";
import { createClient, type Leaderboard, type Win } from "../../client/index.js";
import type { Panel } from "../overlays.js";
import { timeLimit } from "../state/request.js";
import type { Table } from "../table.js";
import { dialog, quiet } from "./dialog.js";
import { wordsOf } from "./text.js";

const ROWS = 10;
const BARS = 16;

/** The best wins of the deal on the table, and how the move counts spread. */
export class Standings {
  private board: Leaderboard | "loading" | "failed" = "loading";

  constructor(private readonly table: Table) {}

  /** Loads the leaderboard that the visitor's win stands on, or else the deal's. */
  async load(): Promise<void> {
    const { table } = this;
    const of = table.recorder.parcel?.win ?? table.session?.deal;
    if (!of || !table.dealer.api || table.host.noLeaderboard) return;
    const client = createClient(table.dealer.api);
    this.board = await client.leaderboard(of, { ...timeLimit(), limit: ROWS }).catch(() => "failed" as const);
    table.changed();
  }

  render(): unknown {
    const { board, table } = this;
    const words = wordsOf(table);
    if (table.host.noLeaderboard) return nothing;
    if (board === "loading") return html`<p class="note">${words.loading}</p>`;
    if (board === "failed") {
      return html`<p>${table.text.unreachable}</p>
        <div class="actions">${quiet({ label: table.text.retry, run: () => this.load() })}</div>`;
    }
    if (board.total === 0) return html`<p class="note">${words.nobody}</p>`;
    return html`
      <table class="standings" aria-label=${words.leaderboard}>
        <tr><th>${words.rank}</th><th>${words.playerColumn}</th><th>${table.text.moves}</th></tr>
        ${board.wins.map((win) => this.row(win))}
      </table>
      ${board.histogram.length > 1 ? this.histogram(board) : nothing}
      <p class="note">${words.players(board.total)}</p>`;
  }

  private row(win: Win): unknown {
    const words = wordsOf(this.table);
    const own = this.table.recorder.parcel?.win;
    const isOwn = win.id === own?.id;
    return html`<tr class=${isOwn ? "own" : nothing}>
      <td>${win.rank}</td>
      <td><bdi>${win.name ?? (isOwn ? words.you : words.anonymous)}</bdi></td>
      <td>${win.moveCount}</td>
    </tr>`;
  }

  private histogram({ histogram }: Leaderboard): unknown {
    const fewest = histogram[0].moveCount;
    const most = histogram[histogram.length - 1].moveCount;
    const barOf = (moveCount: number): number =>
      Math.floor(((moveCount - fewest) * BARS) / (most - fewest + 1));
    const bars = new Array<number>(BARS).fill(0);
    for (const { moveCount, count } of histogram) bars[barOf(moveCount)] += count;
    const own = barOf(this.table.recorder.parcel?.win?.moveCount ?? Number.NaN);
    const bar = (count: number, i: number): unknown =>
      html`<i class=${i === own ? "own" : nothing} .style=${`height:${(100 * count) / Math.max(...bars)}%`}></i>`;
    return html`<div class="histogram" role="img" aria-label=${wordsOf(this.table).spread(fewest, most)}>
      ${fewest}${bars.map(bar)}${most}
    </div>`;
  }
}

export function leaderboard(table: Table): Panel {
  const standings = new Standings(table);
  void standings.load();
  return { render: () => dialog(table, wordsOf(table).leaderboard, standings.render()) };
}
