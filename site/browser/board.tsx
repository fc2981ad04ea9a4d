import type { Leaderboard } from "../../client/index.js";
import { FIRST_ROWS, Ranking } from "../parts/leaderboard.js";
import type { Reader } from "../reader.js";
import { unlessFailed } from "../unless-failed.js";
import { visitor } from "./device.js";
import { all } from "./dom.js";
import { draw } from "./draw.js";
import { onServerChange } from "./live.js";

const FURTHER_ROWS = 40;

/** Keeps an open board up to date, adds the visitor's own row, and fetches more rows when asked. */
export function startBoard(container: HTMLElement, reader: Reader): void {
  const name = JSON.parse(container.dataset.board as string);
  const complaint = container.nextElementSibling as HTMLElement;
  let shown: Leaderboard | undefined;
  let latest = 0;

  /** Returns whether it has shown the board. */
  async function show(loading: Promise<Leaderboard>): Promise<boolean> {
    const turn = ++latest;
    const board = await unlessFailed(loading);
    if (turn !== latest) return false;
    complaint.textContent = board ? "" : reader.text.leaderboard.unavailable;
    if (!board) return false;
    shown = board;
    draw(container, <Ranking reader={reader} board={board} />);
    return true;
  }

  async function withMoreRows(): Promise<Leaderboard> {
    if (!shown?.next) return visitor.client.leaderboard(name, { limit: FIRST_ROWS + FURTHER_ROWS });
    const { wins, next } = shown;
    const page = await visitor.client.leaderboard(name, { after: next, limit: FURTHER_ROWS });
    return { ...page, wins: [...wins, ...page.wins] };
  }

  container.addEventListener("click", async ({ target }) => {
    if (!(target as HTMLElement).closest("[data-more]")) return;
    const firstNew = all("tbody a", container).length;
    if (await show(withMoreRows())) requestAnimationFrame(() => all("tbody a", container)[firstNew]?.focus());
  });
  const refresh = (): unknown => show(visitor.client.leaderboard(name, { limit: FIRST_ROWS }));
  onServerChange(refresh);
  if (visitor.secret) refresh();
}
