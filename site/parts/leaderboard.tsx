import type { FC } from "hono/jsx";
import type { Leaderboard, Win } from "../../client/index.js";
import { paths } from "../paths.js";
import type { Reader } from "../reader.js";

/** How many rows a board shows at first. */
export const FIRST_ROWS = 10;

export interface RankingProps {
  reader: Reader;
  board: Pick<Leaderboard, "wins" | "total" | "next" | "you">;
}

/** The open board's best wins and the visitor's own, each with a link to its page. */
export const Ranking: FC<RankingProps> = ({ reader, board: { wins, total, next, you } }) => {
  const words = reader.text.leaderboard;
  if (total === 0) return <p class="quiet">{words.empty}</p>;
  return (
    <>
      <table class="figures ranking">
        <caption>{words.players(total)}</caption>
        <thead>
          <tr>
            <th scope="col">{words.rank}</th>
            <th scope="col">{words.player}</th>
            <th scope="col">{words.moves}</th>
          </tr>
        </thead>
        <tbody>
          {wins.map((win) => (
            <Row reader={reader} win={win} isYours={win.id === you?.id} />
          ))}
        </tbody>
        {you && !wins.some((win) => win.id === you.id) && (
          <tfoot>
            <Row reader={reader} win={you} isYours />
          </tfoot>
        )}
      </table>
      {next && (
        <button type="button" class="button wide" data-more>
          {words.more}
        </button>
      )}
    </>
  );
};

const Row: FC<{ reader: Reader; win: Win; isYours: boolean }> = ({
  reader: { text, link },
  win,
  isYours,
}) => (
  <tr class={isYours ? "yours" : undefined}>
    <td>{win.rank}</td>
    <th scope="row">
      <a href={link(paths.win(win.id))}>
        <bdi>{win.name ?? text.leaderboard.nameless}</bdi>
      </a>{" "}
      {isYours && <small class="tag">{text.leaderboard.you}</small>}
    </th>
    <td>{win.moveCount}</td>
  </tr>
);
