import type { FC } from "hono/jsx";
import type { WinWithMoves } from "../../client/index.js";
import { Game, parseLog } from "../../engine/index.js";
import { Stars } from "../parts/facts.js";
import type { Text } from "../text/formats.js";

/** One of the two games. Its moves are null while they are sealed. */
export interface Entrant {
  moves: string | null;
  moveCount: number;
  stars: number;
}

const PLOT = { width: 320, height: 130 };

/** Only an assisted win has one star. */
const wasHelped = ({ stars }: Entrant): boolean => stars === 1;

/** Moves are compared only between two games that were played on the same terms. */
export function verdictOn({ comparison }: Text, win: Entrant, own: Entrant): string {
  if (wasHelped(own) !== wasHelped(win))
    return wasHelped(own) ? comparison.youHadHelp : comparison.theyHadHelp;
  const lead = win.moveCount - own.moveCount;
  if (lead === 0) return comparison.level;
  return lead > 0 ? comparison.fewer(lead) : comparison.more(-lead);
}

export const Comparison: FC<{ text: Text; win: WinWithMoves; own: Entrant }> = ({ text, win, own }) => {
  const words = text.comparison;
  const entrants = [
    { ...win, side: "theirs", name: win.name ?? words.them },
    { ...own, side: "own", name: words.you },
  ];
  const longest = Math.max(win.moveCount, own.moveCount);
  return (
    <>
      <p class="lead">{verdictOn(text, win, own)}</p>
      <table class="figures rivals">
        <thead>
          <tr>
            <th scope="col">{text.leaderboard.player}</th>
            <th scope="col">{words.stars}</th>
            <th scope="col">{text.leaderboard.moves}</th>
          </tr>
        </thead>
        <tbody>
          {entrants.map(({ side, name, stars, moveCount }) => (
            <tr>
              <th scope="row" class={side}>
                <bdi>{name}</bdi>
              </th>
              <td>
                <Stars text={text} count={stars} />
              </td>
              <td>{moveCount}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <figure class="chart">
        <svg viewBox={`-4 -4 ${PLOT.width + 8} ${PLOT.height + 22}`} aria-hidden="true">
          <path class="axis" d={`M0 0V${PLOT.height}H${PLOT.width}`} />
          {entrants.map(
            ({ side, moves }) =>
              moves && <polyline class={side} points={pointsOf(progressOf(win, moves), longest)} />,
          )}
          <text y={PLOT.height + 15}>0</text>
          <text x={PLOT.width} y={PLOT.height + 15} text-anchor="end">
            {text.moves(longest)}
          </text>
        </svg>
        <figcaption>
          {words.progress}. {win.moves === null && text.win.sealed}
        </figcaption>
      </figure>
    </>
  );
};

/** Every card has to be taken off, and a face-down one to be turned up first. */
const workLeft = ({ position, rules }: Game): number =>
  position.faceDown.reduce(
    (sum, hidden) => sum + hidden,
    rules.deck.length - position.foundations.flat().length,
  );

/** The share of the work that is done after each move. */
function progressOf({ variant, seed }: WinWithMoves, log: string): number[] {
  const game = Game.fromSeed(variant, seed);
  const whole = workLeft(game);
  const shares = [0];
  for (const move of parseLog(log)) {
    game.play(move);
    shares.push(1 - workLeft(game) / whole);
  }
  return shares;
}

const pointsOf = (shares: number[], longest: number): string =>
  shares.map((share, move) => `${(move / longest) * PLOT.width},${(1 - share) * PLOT.height}`).join(" ");
