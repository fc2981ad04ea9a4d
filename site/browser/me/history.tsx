import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { Player, Variant, WonGame } from "../../../client/index.js";
import { VARIANTS } from "../../../engine/index.js";
import { dealTitle, Stars } from "../../parts/facts.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { dateHere } from "../clock.js";
import { type SavedGame, visitor } from "../device.js";
import { isUnfinished } from "../marks.js";
import { Unfinished } from "../unfinished.js";
import { TargetChart } from "./chart.js";

const WINS_AT_A_TIME = 10;

interface HistoryProps {
  reader: Reader;
  player: Player | null;
  /** Newest first; null while the server has not answered. */
  wins: WonGame[] | null;
  games: SavedGame[];
}

export const History: FC<HistoryProps> = (props) => {
  const { reader, wins, games } = props;
  return (
    <div class="stack">
      <div class="records">
        {VARIANTS.map((variant) => (
          <VariantRecord {...props} variant={variant} />
        ))}
      </div>
      <Unfinished reader={reader} games={games.filter(isUnfinished)} />
      {wins && wins.length > 0 && <Wins reader={reader} wins={wins} />}
    </div>
  );
};

/** A deal counts once, with its best win, however often it was played. */
const VariantRecord: FC<HistoryProps & { variant: Variant }> = ({
  reader: { text, link },
  player,
  wins,
  games,
  variant,
}) => {
  const won = wins?.filter((win) => win.variant === variant) ?? [];
  const begun = games.filter(({ deal, moves }) => deal.variant === variant && moves !== "");
  const stars = new Map<number, number>();
  for (const win of won) stars.set(win.seed, Math.max(win.stars, stars.get(win.seed) ?? 0));
  const onDevice = visitor.totals(variant);
  const tidiedAway =
    onDevice.lost +
    onDevice.unfinished -
    games.filter(({ deal, result }) => deal.variant === variant && result !== "won").length;
  const record = player?.variants[variant];

  const fromServer = (count = 0): string => (wins ? text.format.number(count) : "–");
  const figures = {
    played: fromServer(new Set([...stars.keys(), ...begun.map(({ deal }) => deal.seed)]).size + tidiedAway),
    won: fromServer(stars.size),
    lost: text.format.number(onDevice.lost),
    stars: fromServer([...stars.values()].reduce((sum, count) => sum + count, 0)),
    streak: fromServer(record?.currentStreak),
    longest: fromServer(record?.longestStreak),
  };
  return (
    <section class="panel" data-variant={variant}>
      <h2>
        <a href={link(paths.today(variant))}>{text.variants[variant]}</a>
      </h2>
      <dl class="tally">
        {Object.entries(figures).map(([name, figure]) => (
          <div>
            <dt>{text.me[name as keyof typeof figures]}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <TargetChart text={text} wins={won} />
    </section>
  );
};

const Wins: FC<{ reader: Reader; wins: WonGame[] }> = ({ reader: { text, link }, wins }) => {
  const [count, setCount] = useState(WINS_AT_A_TIME);
  return (
    <section class="panel">
      <h2>{text.me.wins}</h2>
      <ul class="rows wins">
        {wins.slice(0, count).map((win) => (
          <li key={win.id}>
            <a href={link(paths.win(win.id))} id={`win-${win.id}`}>
              {dealTitle(text, { ...win, date: win.dealDate })}
            </a>
            <Stars text={text} count={win.stars} />
            <span class="quiet">
              {[
                text.moves(win.moveCount),
                win.target !== null && text.target(win.target),
                text.format.shortDate(dateHere(Date.parse(win.recordedAt))),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <span class="links">
              {(["replay", "review"] as const).map((showing) => (
                <a href={`${link(paths.win(win.id))}#${showing}`} aria-describedby={`win-${win.id}`}>
                  {text.win[showing]}
                </a>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {count < wins.length && (
        <button type="button" class="button wide" onClick={() => setCount(count + 4 * WINS_AT_A_TIME)}>
          {text.me.more}
        </button>
      )}
    </section>
  );
};
