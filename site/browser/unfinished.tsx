import type { FC } from "hono/jsx";
import { dealTitle } from "../parts/facts.js";
import { dealPath } from "../paths.js";
import type { Reader } from "../reader.js";
import { today } from "./clock.js";
import { type SavedGame, savedGames } from "./device.js";
import { draw } from "./draw.js";
import { keepDrawn } from "./live.js";
import { isUnfinished } from "./marks.js";

/** Links that take up saved games where they were left. */
export const Unfinished: FC<{ reader: Reader; games: SavedGame[] }> = ({ reader: { text, link }, games }) =>
  games.length === 0 ? null : (
    <section class="panel">
      <h2>{text.marks.resume}</h2>
      <ul class="rows">
        {games.map((game) => (
          <li>
            <a href={link(dealPath(game.deal))}>{dealTitle(text, game.deal)}</a>{" "}
            <span class="quiet">{text.moves(game.moveCount)}</span>
          </li>
        ))}
      </ul>
    </section>
  );

/** Today's games are left out, since their tiles are marked. */
export function startUnfinished(container: HTMLElement, reader: Reader): void {
  const limit = Number(container.dataset.limit ?? Infinity);
  keepDrawn(() => {
    const games = savedGames().filter((game) => isUnfinished(game) && game.deal.date !== today());
    draw(container, <Unfinished reader={reader} games={games.slice(0, limit)} />);
  });
}
