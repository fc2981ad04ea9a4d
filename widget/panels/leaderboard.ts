import { html, nothing } from "lit";
import type { DealSummary, Leaderboard, Win } from "../../client/index.js";
import { isOpen } from "../../engine/calendar.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { Remote } from "../device/remote.js";
import { dialog, note, renderRemote } from "./dialog.js";
import { type Words, wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "display" | "texts" | "overlays" | "requestRender">;

const ROWS = 10;

/** The deal's best wins, by anyone. A daily that has closed has two lists: of its own day, and since then. */
export class OpenBoard implements Panel {
  readonly isAboutGame = true;
  readonly #table: Parts;
  readonly #lists: { of: DealSummary; remote: Remote<Leaderboard> }[];

  constructor(table: Parts, deal: DealSummary) {
    // The device's clock may be wrong, but a win that the server has filed under no date settles it.
    const hasClosed =
      deal.date && (table.model.delivery?.win?.date === null || !isOpen(deal.date, Date.now()));
    const boards = hasClosed ? [deal, { ...deal, date: null }] : [deal];
    this.#table = table;
    this.#lists = boards.map((of) => ({ of, remote: new Remote(table.requestRender) }));
  }

  update(): void {
    const { model, display, overlays } = this.#table;
    if (display.noLeaderboard) {
      overlays.close();
      return;
    }
    const question = `${model.account.secret} ${model.delivery?.win?.id}`;
    for (const { of, remote } of this.#lists) {
      remote.follow(question, () => model.account.client.leaderboard(of, { limit: ROWS }));
    }
  }

  render(): unknown {
    const words = wordsOf(this.#table);
    const lists = this.#lists.map(({ of, remote }) => {
      const title = this.#lists.length > 1 && (of.date ? words.onTheDay : words.sinceThen);
      const list = renderRemote(words, remote, (board) =>
        renderList(words, board, title || words.leaderboard),
      );
      return html`${title ? html`<h3>${title}</h3>` : nothing}${list}`;
    });
    return dialog(this.#table, words.leaderboard, [note(words.boardNote), lists]);
  }
}

function renderList(words: Words, { wins, you, total }: Leaderboard, title: string): unknown {
  if (total === 0) return note(words.nobody);
  const row = ({
    id,
    rank,
    name,
    moveCount,
  }: Win): unknown => html`<tr class=${id === you?.id ? "own" : nothing}>
    <td>${rank}</td>
    <td><bdi>${name ?? (id === you?.id ? words.you : words.anonymous)}</bdi></td>
    <td>${moveCount}</td>
  </tr>`;
  const rows = you && !wins.some(({ id }) => id === you.id) ? [...wins, you] : wins;
  return html`
    <table class="standings" aria-label=${title}>
      <tr><th>${words.rank}</th><th>${words.playerColumn}</th><th>${words.moves}</th></tr>
      ${rows.map(row)}
    </table>
    ${note(words.players(total))}`;
}
