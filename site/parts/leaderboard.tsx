import type { FC } from "hono/jsx";
import type { Leaderboard } from "../../client/index.js";
import { paths } from "../paths.js";
import type { Visit } from "../visit.js";

/** The best wins, each with a link to its page. */
export const Ranking: FC<{ visit: Visit; title: string; board: Leaderboard }> = ({
  visit: { text, link },
  title,
  board,
}) => (
  <section class="panel">
    <h2>
      {title} {board.total > 0 && <small class="count">{text.leaderboard.players(board.total)}</small>}
    </h2>
    {board.total === 0 ? (
      <p class="quiet">{text.leaderboard.empty}</p>
    ) : (
      <table class="figures ranking">
        <thead>
          <tr>
            <th scope="col">{text.leaderboard.rank}</th>
            <th scope="col">{text.leaderboard.player}</th>
            <th scope="col">{text.leaderboard.moves}</th>
          </tr>
        </thead>
        <tbody>
          {board.wins.map((win) => (
            <tr>
              <td>{win.rank}</td>
              <th scope="row">
                <a href={link(paths.win(win.id))}>
                  <bdi>{win.name ?? text.leaderboard.nameless}</bdi>
                </a>
              </th>
              <td>{win.moveCount}</td>
            </tr>
          ))}
        </tbody>
      </table>
    )}
  </section>
);
