import { ApiError, type Client, type WinWithMoves } from "../../client/index.js";
import { starsOf } from "../../engine/stars.js";
import type { SolitaireTable } from "../../widget/index.js";
import { dealAttributes } from "../paths.js";
import type { Reader } from "../reader.js";
import { SITE_NAME } from "../text/name.js";
import { setAddress } from "./address.js";
import { Comparison, type Entrant, verdictOn } from "./comparison.js";
import { savedGames, visitor } from "./device.js";
import { all, one } from "./dom.js";
import { draw } from "./draw.js";
import { followPlayer, whenErased } from "./live.js";

/** What the table can do with a log. A link asks for one by its fragment, as in `#replay`. */
const SHOWINGS = ["replay", "review"] as const;

/** A win's page: its replay and review, and how the visitor's own game of the deal compares. */
export function startWin({ dataset }: HTMLElement, { text }: Reader): void {
  const served: WinWithMoves = JSON.parse(dataset.win as string);
  let moves: string | null = null;
  let wanted = SHOWINGS.find((name) => location.hash === `#${name}`);
  let isErased = false;
  /** On any device, whereas the table knows only this one's games. */
  let hasWon = false;
  // The page that stands in without a network reads the deal from there. A reload does not ask about the fragment again.
  const deal = dealAttributes({ ...served, date: dataset.date ?? null });
  history.replaceState({ deal }, "", location.pathname + location.search);

  /** The visitor may be in mid-game, so the table stays, and the page becomes the deal's. */
  function dropWinner(): void {
    if (isErased) return;
    isErased = true;
    for (const part of all("[data-winner]")) part.hidden = true;
    one("#headline [data-winner]").remove();
    one("#watch").hidden = true;
    document.title = `${one("#headline").textContent.trim()} · ${SITE_NAME}`;
    draw(one("#verdict"), <span>{text.win.erased}</span>);
    setAddress(dataset.dealPath as string);
  }
  whenErased(dropWinner);

  const presentWin = (client: Client): Promise<WinWithMoves> =>
    client.win(served.id).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === "unknown-win")) throw error;
      dropWinner();
      return served;
    });

  async function showOnTable(showing: (typeof SHOWINGS)[number]): Promise<void> {
    await customElements.whenDefined("solitaire-table");
    const table = one<SolitaireTable>("solitaire-table");
    table.scrollIntoView({ block: "nearest" });
    if (moves) await table[showing](moves, { ask: showing === "review" || !hasWon });
  }
  for (const name of SHOWINGS) one(`#start-${name}`).addEventListener("click", () => showOnTable(name));

  followPlayer(
    (client) => Promise.all([presentWin(client), recordedWins(client, served, dataset.date)]),
    (answer) => {
      if (isErased) return;
      const [win, recorded] = answer ?? [served, []];
      if (win.moves !== moves) showLog(win.moves);
      moves = win.moves;

      const [own] = win.yours
        ? []
        : [...recorded, ...savedWins(win)].sort((a, b) => b.stars - a.stars || a.moveCount - b.moveCount);
      hasWon = win.yours || own !== undefined;
      // A player's own wins are known only with the answer.
      if (moves && wanted && (answer || !visitor.secret)) {
        showOnTable(wanted);
        wanted = undefined;
      }
      one("#comparison").hidden = win.yours;
      // The moves are a solution, so anyone else gets them only from the table, which asks first.
      one("#log code").hidden = !hasWon;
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
    .map(({ moves, moveCount, assisted, deal }) => ({
      moves,
      moveCount,
      stars: starsOf({ assisted, moveCount, target: deal.target }),
    }));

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
