import type { FC } from "hono/jsx";
import type { DealSummary } from "../../client/index.js";
import { parseVariant, type Variant } from "../../engine/index.js";
import { isMonth, latestDate, monthOf, nextMonth, previousMonth, utcToday, weeksOf } from "../dates.js";
import { NotFound } from "../errors.js";
import { PlayerNotices, VariantTabs } from "../parts/controls.js";
import { Level, Measures } from "../parts/facts.js";
import { Icon } from "../parts/icons.js";
import type { Page } from "../parts/layout.js";
import { Mark } from "../parts/mark.js";
import { dealPath, paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

export async function calendarPage(visit: Visit, variantName: string): Promise<Page> {
  const { text, api, link } = visit;
  const variant = parseVariant(variantName);
  const asked = visit.url.searchParams.get("month") || undefined;
  const month = asked ?? monthOf(utcToday());
  if (!isMonth(month)) throw new NotFound("unknown-date");
  const [{ deals }, { variants }] = await Promise.all([api.archive(variant, { month }), api.variants()]);
  const firstDate = variants.find((info) => info.variant === variant)?.firstDaily ?? utcToday();

  const title = `${text.variants[variant]}, ${text.format.month(month)}`;
  const content = (
    <div class="narrow">
      <header class="heading">
        <h1>{text.calendar.title}</h1>
        <p class="lead">{text.calendar.lead}</p>
      </header>
      <VariantTabs
        visit={visit}
        current={variant}
        href={(other) => link(paths.calendar(other), { month: asked })}
      />
      <section class="panel" id="calendar" data-variant={variant} data-month={month} data-live>
        <Months visit={visit} variant={variant} month={month} firstMonth={monthOf(firstDate)} />
        <Grid visit={visit} month={month} deals={deals} />
        {deals.length === 0 ? <p class="legend">{text.calendar.empty}</p> : <Legend text={text} />}
      </section>
      <PlayerNotices />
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
        {visit.text.format.weekdays.map((weekday) => (
          <th scope="col">{weekday}</th>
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
      {day} <Measures text={text} deal={deal} /> <span data-mark />
    </a>
  );
};

const Legend: FC<{ text: Text }> = ({ text }) => (
  <p class="legend">
    <Mark text={text} state={{ kind: "on-time", stars: 3 }} />
    <Mark text={text} state={{ kind: "later", stars: 3 }} />
    <Mark text={text} state={{ kind: "unfinished" }} />
    <Level text={text} difficulty="easy" />
    <Level text={text} difficulty="medium" />
    <Level text={text} difficulty="hard" />
  </p>
);
