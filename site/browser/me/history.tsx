import type { FC } from "hono/jsx";
import type { Player, Variant, WonGame } from "../../../client/index.js";
import { GAMES, variantsOf } from "../../../engine/index.js";
import { byGame } from "../../by-game.js";
import { Icon } from "../../parts/icons.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { type SavedGame, visitor } from "../device.js";
import { isUnfinished } from "../marks.js";
import { Unfinished } from "../unfinished.js";
import { OFFERED } from "../variants.js";
import { TargetChart } from "./chart.js";
import { Wins } from "./wins.js";

interface HistoryProps {
  reader: Reader;
  player: Player | null;
  /** Newest first; null while the server has not answered. */
  wins: WonGame[] | null;
  games: SavedGame[];
}

interface Tally {
  variant: Variant;
  played: number;
  won: number;
  stars: number;
}

export const History: FC<HistoryProps> = (props) => {
  const { reader, player, wins, games } = props;
  const { text, link } = reader;
  const tallies = GAMES.flatMap(variantsOf)
    .map((variant) => tallyOf(variant, props))
    .filter(({ played }) => played > 0);
  const played = byGame(tallies.map(({ variant }) => variant));
  const untried = byGame(OFFERED).filter(({ game }) => !played.some((group) => group.game === game));
  // Until the server has answered, it is not known that there is nothing.
  if (tallies.length === 0) return wins && <Invitation reader={reader} />;
  return (
    <div class="stack">
      {player && <Summary text={text} player={player} tallies={tallies} />}
      {player && wins && player.wins > wins.length && <p class="quiet small">{text.me.expired}</p>}
      <Unfinished reader={reader} games={games.filter(isUnfinished)} />
      <div class="records">
        {played.map(({ game, variants }) => (
          <section class="panel" key={game} data-game={game}>
            <h2>{text.games[game]}</h2>
            <Tallies reader={reader} tallies={tallies.filter(({ variant }) => variants.includes(variant))} />
            <TargetChart text={text} wins={wins?.filter(({ variant }) => variants.includes(variant)) ?? []} />
          </section>
        ))}
      </div>
      {untried.length > 0 && (
        <p class="links quiet">
          <span>{text.me.untried}</span>
          {untried.map(({ game, variants }) => (
            <a href={link(paths.today(variants[0]))}>{text.games[game]}</a>
          ))}
        </p>
      )}
      {wins && wins.length > 0 && <Wins reader={reader} wins={wins} />}
    </div>
  );
};

/** A deal counts once, with its best win, however often it was played. Without the server, the device's wins count. */
function tallyOf(variant: Variant, { player, wins, games }: HistoryProps): Tally {
  const listed = wins?.filter((win) => win.variant === variant) ?? [];
  const saved = games.filter(({ deal }) => deal.variant === variant);
  const best = new Map(
    saved.flatMap(({ deal, stars }) => (stars ? [[deal.seed, stars as number] as const] : [])),
  );
  for (const { seed, stars } of listed) best.set(seed, Math.max(stars, best.get(seed) ?? 0));
  // Of an expired win the server has only the count. The device may still know some of them by their deals.
  const expired = wins ? (player?.variants[variant]?.wins ?? 0) - listed.length : 0;
  const unknown = Math.max(0, new Set(listed.map(({ seed }) => seed)).size + expired - best.size);
  const { lost, unfinished } = visitor.totals(variant);
  const tidiedAway = lost + unfinished - saved.filter(({ result }) => result !== "won").length;
  const begun = saved.filter(({ moves }) => moves !== "").map(({ deal }) => deal.seed);
  return {
    variant,
    played: new Set([...best.keys(), ...begun]).size + tidiedAway + unknown,
    won: best.size + unknown,
    stars: sum([...best.values()]),
  };
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

const Invitation: FC<{ reader: Reader }> = ({ reader: { text, link } }) => (
  <section class="panel invitation">
    <h2>{text.me.nothingYet}</h2>
    <p class="quiet">{text.me.invitation}</p>
    <a class="button primary" href={link("/")}>
      {text.errors.home}
    </a>
  </section>
);

const Summary: FC<{ text: Text; player: Player; tallies: Tally[] }> = ({ text, player, tallies }) => {
  const figures = {
    streak: player.currentStreak,
    longest: player.longestStreak,
    won: sum(tallies.map(({ won }) => won)),
    stars: sum(tallies.map(({ stars }) => stars)),
  };
  return (
    <dl class="panel tally">
      {Object.entries(figures).map(([name, figure]) => (
        <div>
          <dt>{text.me[name as keyof typeof figures]}</dt>
          <dd>
            {name === "streak" && <Icon name="flame" />}
            {text.format.number(figure)}
          </dd>
        </div>
      ))}
    </dl>
  );
};

const COLUMNS = ["played", "won", "stars"] as const;

const Tallies: FC<{ reader: Reader; tallies: Tally[] }> = ({ reader: { text, link }, tallies }) => (
  <table class="figures record">
    <thead>
      <tr>
        <td />
        {COLUMNS.map((name) => (
          <th scope="col">{text.me[name]}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {tallies.map((tally) => (
        <tr data-variant={tally.variant}>
          <th scope="row">
            <a href={link(paths.today(tally.variant))}>{text.options[tally.variant]}</a>
          </th>
          {COLUMNS.map((name) => (
            <td>{text.format.number(tally[name])}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
