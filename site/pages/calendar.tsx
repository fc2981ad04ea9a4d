import type { FC } from "hono/jsx";
import type { DealSummary } from "../../client/index.js";
import { datesBetween } from "../../engine/calendar.js";
import type { Variant } from "../../engine/index.js";
import { isMonth, latestDate, monthOf, nextMonth, previousMonth, utcToday, weeksOf } from "../dates.js";
import { DIFFICULTIES } from "../difficulty.js";
import { NotFound } from "../errors.js";
import { libraryOf, offered, offeredVariant } from "../offered.js";
import { PlayerNotices, VariantTabs } from "../parts/controls.js";
import { Level } from "../parts/facts.js";
import { Icon } from "../parts/icons.js";
import type { Page } from "../parts/layout.js";
import { dealPath, paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/** From a Monday to a Sunday, for the names of the days. */
const A_WEEK = datesBetween("2024-01-01", "2024-01-07");

export async function calendarPage(visit: Visit, variantName: string): Promise<Page> {
  const { text, api, link } = visit;
  const variant = await offeredVariant(visit, variantName);
  const asked = visit.url.searchParams.get("month") || undefined;
  const month = asked ?? monthOf(utcToday());
  if (!isMonth(month)) throw new NotFound("unknown-date");
  const { deals } = await api.archive(variant, { month });
  const firstDate = (await libraryOf(visit, variant))?.firstDaily ?? utcToday();
  const days = weeksOf(month)
    .flat()
    .filter((date) => date !== null && date >= firstDate).length;

  const title = `${text.variants[variant]}, ${text.format.month(month)}`;
  const content = (
    <div class="narrow">
      <header class="heading">
        <h1>{text.calendar.title}</h1>
        <p class="lead">{text.calendar.lead}</p>
      </header>
      <VariantTabs
        text={text}
        variants={await offered(visit)}
        current={variant}
        href={(other) => link(paths.calendar(other), { month: asked })}
      />
      <section
        class="panel"
        id="calendar"
        data-variant={variant}
        data-month={month}
        data-days={days}
        data-live
      >
        <Months visit={visit} variant={variant} month={month} firstMonth={monthOf(firstDate)} />
        {deals.length > 0 && <div id="medals" />}
        <Grid visit={visit} month={month} deals={deals} />
        {deals.length === 0 ? (
          <p class="legend">{text.calendar.empty}</p>
        ) : (
          <Legend text={text} variant={variant} />
        )}
      </section>
      <PlayerNotices />
      <p class="quiet small footnote">{text.calendar.streakNote}</p>
    </div>
  );
  return {
    title,
    description: text.calendar.description(text.variants[variant]),
    section: "calendar",
    variant,
    content,
  };
}

const Months: FC<{ visit: Visit; variant: Variant; month: string; firstMonth: string }> = ({
  visit: { text, link },
  variant,
  month,
  firstMonth,
}) => {
  const to = (other: string): string => link(paths.calendar(variant), { month: other });
  return (
    <nav class="months" aria-label={text.calendar.months}>
      <h2 id="month">{text.format.month(month)}</h2>
      {month > firstMonth && (
        <a class="button round" rel="prev" href={to(previousMonth(month))} aria-label={text.calendar.earlier}>
          <Icon name="left" />
        </a>
      )}
      {month < monthOf(latestDate()) && (
        <a class="button round" rel="next" href={to(nextMonth(month))} aria-label={text.calendar.later}>
          <Icon name="right" />
        </a>
      )}
    </nav>
  );
};

const Grid: FC<{ visit: Visit; month: string; deals: DealSummary[] }> = ({ visit, month, deals }) => (
  <table class="calendar" aria-labelledby="month">
    <thead>
      <tr>
        {A_WEEK.map((date) => (
          <th scope="col">{visit.text.format.weekday(date)}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {weeksOf(month).map((week) => (
        <tr>
          {week.map((date) => (
            <td>
              {date && <Day visit={visit} date={date} deal={deals.find((deal) => deal.date === date)} />}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

const Day: FC<{ visit: Visit; date: string; deal?: DealSummary }> = ({
  visit: { text, link },
  date,
  deal,
}) => {
  const day = <b>{Number(date.slice(-2))}</b>;
  if (!deal) return <span class="day">{day}</span>;
  return (
    <a class="day" href={link(dealPath(deal))} data-date={date} data-seed={deal.seed}>
      {day} <Level text={text} difficulty={deal.difficulty} /> <span data-total /> <span data-mark />
    </a>
  );
};

const Legend: FC<{ text: Text; variant: Variant }> = ({ text, variant }) => (
  <p class="legend">
    <span class="levels">
      {DIFFICULTIES.map((difficulty) => (
        <Level text={text} difficulty={difficulty} />
      ))}
    </span>
    <span>
      <i class="star" /> {text.calendar.allGames}
    </span>
    <span>
      <i class="swatch" /> {text.calendar.wonOnTime}
    </span>
    <span>
      <Icon name="check" /> {text.calendar.wonIn(text.variants[variant])}
    </span>
    <span>
      <Icon name="pause" /> {text.marks.unfinished}
    </span>
  </p>
);
