import type { Client, WinWithMoves } from "../../client/index.js";
import type { SolitaireTable } from "../../widget/index.js";
import type { Reader } from "../reader.js";
import { Comparison, type Entrant, verdictOn } from "./comparison.js";
import { moveCountOf, savedGames, starsEarned } from "./device.js";
import { one } from "./dom.js";
import { draw } from "./draw.js";
import { followPlayer } from "./live.js";

/** What the table can do with a log. A link asks for one by its fragment, as in `#replay`. */
const SHOWINGS = ["replay", "review"] as const;

/** A win's page: its replay and review, and how the visitor's own game of the deal compares. */
export function startWin({ dataset }: HTMLElement, { text }: Reader): void {
  const served: WinWithMoves = JSON.parse(dataset.win as string);
  let moves: string | null = null;
  let wanted = SHOWINGS.find((name) => location.hash === `#${name}`);

  async function showOnTable(showing: (typeof SHOWINGS)[number]): Promise<void> {
    await customElements.whenDefined("solitaire-table");
    const table = one<SolitaireTable>("solitaire-table");
    table.scrollIntoView({ block: "nearest" });
    if (moves) await table[showing](moves);
  }
  for (const name of SHOWINGS) one(`#start-${name}`).addEventListener("click", () => showOnTable(name));

  followPlayer(
    (client) => Promise.all([client.win(served.id), recordedWins(client, served, dataset.date)]),
    (answer) => {
      const [win, recorded] = answer ?? [served, []];
      if (win.moves !== moves) showLog(win.moves);
      moves = win.moves;
      if (moves && wanted) showOnTable(wanted);
      if (moves) wanted = undefined;

      const [own] = win.yours
        ? []
        : [...recorded, ...savedWins(win)].sort((a, b) => b.stars - a.stars || a.moveCount - b.moveCount);
      one("#comparison").hidden = win.yours;
      draw(
        one("#games"),
        own ? <Comparison text={text} win={win} own={own} /> : <p class="quiet">{text.comparison.pending}</p>,
      );
      const invitation = win.yours ? text.win.yours : text.win.challenge;
      draw(
        one("#verdict"),
        own ? (
          <>
            {verdictOn(text, win, own)} <a href="#comparison">{text.comparison.see}</a>
          </>
        ) : (
          <span>{invitation}</span>
        ),
      );
    },
  );
}

/** The player's best win on each of the deal's boards, which may have been played on another device. */
async function recordedWins(
  client: Client,
  { variant, seed }: WinWithMoves,
  date?: string,
): Promise<Entrant[]> {
  const names = date
    ? [
        { variant, date },
        { variant, seed },
      ]
    : [{ variant, seed }];
  const boards = await Promise.all(names.map((name) => client.leaderboard(name, { limit: 1 })));
  return Promise.all(boards.flatMap(({ you }) => (you ? [client.win(you.id)] : [])));
}

/** A win that is assisted, or not sent yet, is on no board. */
const savedWins = ({ variant, seed }: WinWithMoves): Entrant[] =>
  savedGames()
    .filter(({ deal, result }) => result === "won" && deal.variant === variant && deal.seed === seed)
    .map((game) => ({ moves: game.moves, moveCount: moveCountOf(game), stars: starsEarned(game) }));

function showLog(moves: string | null): void {
  one("#log code").replaceChildren(
    ...(moves?.split(" ") ?? []).flatMap((token) => [unbreakable(token), " "]),
  );
  one("#log").hidden = one("#watch").hidden = moves === null;
  one("#sealed").hidden = moves !== null;
}

/** A line would otherwise break at a move's hyphen. */
const unbreakable = (textContent: string): HTMLElement =>
  Object.assign(document.createElement("span"), { className: "unbreakable", textContent });
