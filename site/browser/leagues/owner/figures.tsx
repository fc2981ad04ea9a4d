import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { Figures as MonthFigures } from "../../../../client/index.js";
import { addDays } from "../../../../engine/calendar.js";
import { monthOf, nextMonth, previousMonth } from "../../../dates.js";
import type { Text } from "../../../text/formats.js";
import { today } from "../../clock.js";
import { Failure, Status } from "../controls.js";
import { useAction, useAnswer } from "../requests.js";
import { downloadCsv } from "./download.js";
import type { Owned } from "./owned.js";

/** How many members won on each day of a month, and what they earned. */
export const Figures: FC<Owned & { news: number }> = ({ text, league, client, news }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [month, setMonth] = useState(monthOf(today()));
  const { value, error } = useAnswer(() => client.figures(league.id, { month }), [month, news]);
  // The daily of the day before a league was made is still open then, and counts.
  const first = monthOf(addDays(league.createdAt.slice(0, 10), -1));
  const step = (label: string, sign: string, to: string) => {
    const isThere = first <= to && to <= monthOf(today());
    return (
      <button
        type="button"
        class="button round"
        aria-label={label}
        aria-disabled={String(!isThere)}
        onClick={() => isThere && setMonth(to)}
      >
        {sign}
      </button>
    );
  };
  const download = (): Promise<string> =>
    downloadCsv(`figures-${month}`, (lang) => client.figuresCsv(league.id, { month, lang }));

  return (
    <section class="panel league-form league-figures">
      <h2>{words.figures}</h2>
      <div class="month-steps">
        {step(words.earlier, "‹", previousMonth(month))}
        <b aria-live="polite">{text.format.month(month)}</b>
        {step(words.later, "›", nextMonth(month))}
      </div>
      {error ? <Failure text={text} error={error} /> : null}
      {value?.month === month && <Month text={text} figures={value} />}
      <div>
        <button type="button" class="button" onClick={() => action.run(download)}>
          {words.downloadFigures}
        </button>
        <Status of={action} />
      </div>
    </section>
  );
};

const Month: FC<{ text: Text; figures: MonthFigures }> = ({ text, figures }) => {
  const words = text.leagues.owner;
  const { number, shortDate } = text.format;
  const { days } = figures;
  const most = Math.max(0, ...days.map(({ winners }) => winners));
  const totals = [
    [words.activeMembers, figures.activeMembers],
    [words.newMembers, figures.newMembers],
    [words.monthStars, figures.stars],
  ] as const;
  return (
    <div class="league-form">
      <dl class="month-totals">
        {totals.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      {most === 0 ? (
        <p class="quiet">{words.noFigures}</p>
      ) : (
        <div>
          <svg class="day-bars" viewBox="0 0 310 60" role="img" aria-label={words.winnersByDay}>
            {days.map(({ date, winners }) => {
              const height = (60 * winners) / most;
              return (
                <rect x={Number(date.slice(8)) * 10 - 9} y={60 - height} width="8" height={height} rx="1.5">
                  <title>{`${shortDate(date)}: ${number(winners)}`}</title>
                </rect>
              );
            })}
          </svg>
          <p class="quiet small">{words.winnersByDay}</p>
          <details>
            <summary>{words.byDay}</summary>
            <table>
              <thead>
                <tr>
                  <th scope="col">{words.periods.day}</th>
                  <th scope="col">{words.activeMembers}</th>
                  <th scope="col">{words.monthStars}</th>
                </tr>
              </thead>
              <tbody>
                {days.map(({ date, winners, stars }) => (
                  <tr>
                    <th scope="row">{shortDate(date)}</th>
                    <td>{number(winners)}</td>
                    <td>{number(stars)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </div>
      )}
    </div>
  );
};
