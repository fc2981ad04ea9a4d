import type { FC } from "hono/jsx";
import type { WonGame } from "../../../client/index.js";
import type { Text } from "../../text/formats.js";
import { dateHere } from "../clock.js";

const LATEST_WINS = 40;
/** Fewer would show no trend. */
const FEWEST_WINS = 3;
const PLOT = { left: 44, width: 316, height: 90 };
/** Moves as a multiple of the target. A win outside this range sits at its edge, so that it flattens no other. */
const RANGE = { low: 0.6, high: 1.8 };

const heightOf = (ratio: number): number =>
  (PLOT.height * (RANGE.high - Math.min(Math.max(ratio, RANGE.low), RANGE.high))) / (RANGE.high - RANGE.low);

/** The latest wins from left to right, each above or below the line of its own deal's target. */
export const TargetChart: FC<{ text: Text; wins: WonGame[] }> = ({ text, wins }) => {
  const shown = wins
    .filter(({ target }) => target !== null)
    .slice(0, LATEST_WINS)
    .reverse();
  if (shown.length < FEWEST_WINS) return null;
  const dots = shown.map(({ moveCount, target, stars, recordedAt }, index) => ({
    x: PLOT.left + (PLOT.width * (index + 0.5)) / shown.length,
    y: heightOf(moveCount / Number(target)),
    stars,
    date: text.format.shortDate(dateHere(Date.parse(recordedAt))),
  }));
  const within = shown.filter(({ moveCount, target }) => moveCount <= Number(target)).length;
  const guides = [
    { ratio: 1.5, label: `+${text.format.percent(0.5)}`, kind: "axis" },
    { ratio: 1, label: text.me.chartTarget, kind: "aim" },
  ];
  const right = PLOT.left + PLOT.width;

  return (
    <figure class="chart">
      <svg viewBox={`0 -6 ${right} ${PLOT.height + 24}`} role="img" aria-label={text.me.chart}>
        {guides.map(({ ratio, label, kind }) => (
          <g transform={`translate(0 ${heightOf(ratio)})`}>
            <path class={kind} d={`M${PLOT.left} 0H${right}`} />
            <text y="4">{label}</text>
          </g>
        ))}
        <polyline class="trend" points={dots.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {dots.map(({ x, y, stars }) => (
          <circle cx={x} cy={y} r="4" data-stars={stars} />
        ))}
        <text x={PLOT.left} y={PLOT.height + 15}>
          {dots[0].date}
        </text>
        <text x={right} y={PLOT.height + 15} text-anchor="end">
          {dots[dots.length - 1].date}
        </text>
      </svg>
      <figcaption>
        {text.me.chart}. {text.me.chartSummary(within, shown.length)}
      </figcaption>
    </figure>
  );
};
