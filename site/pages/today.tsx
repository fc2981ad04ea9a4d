import type { FC } from "hono/jsx";
import { parseVariant, type Variant } from "../../engine/index.js";
import { currentDates } from "../dates.js";
import { optional } from "../errors.js";
import { PlayerNotices, Stage, YourWin } from "../parts/controls.js";
import { Dailies, shownOn } from "../parts/dailies.js";
import { Icon } from "../parts/icons.js";
import { type Page, sectionPaths } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/**
 * Only the browser knows the visitor's date. So the page holds every date that is today somewhere, and its
 * script shows the right one, which saves a request for each variant.
 */
export async function todayPage(visit: Visit, variantName: string): Promise<Page> {
  const { text, api } = visit;
  const variant = parseVariant(variantName);
  const dates = currentDates();
  const opened = (await optional(api.dailies()))?.deals ?? [];
  const deals = opened.filter(({ date }) => dates.includes(date as string));

  const { title, description } = text.today;
  const content = (
    <div id="today">
      <Stage text={text} attributes={{ variant, "no-picker": "" }}>
        <header class="heading front">
          <p class="eyebrow" id="dates" data-live>
            {dates.map((date) => (
              <time datetime={date} {...shownOn(date)}>
                {text.format.dateWithWeekday(date)}
              </time>
            ))}
          </p>
          <h1>{title}</h1>
          <p class="lead">{text.today.lead}</p>
        </header>
        <Dailies visit={visit} current={variant} deals={deals} />
      </Stage>
      <YourWin visit={visit} />
      <PlayerNotices />
      <div id="unfinished" data-limit="5" />
      <More visit={visit} variant={variant} />
    </div>
  );
  const picture = visit.url.pathname === "/" ? {} : undefined;
  return {
    title,
    description,
    section: "today",
    variant,
    picture,
    hasTable: true,
    embeddable: true,
    content,
  };
}

const More: FC<{ visit: Visit; variant: Variant }> = ({ visit: { text, link }, variant }) => (
  <nav class="more" aria-label={text.today.more}>
    {(["calendar", "library", "guides", "builder"] as const).map((section) => (
      <a class="panel" href={link(sectionPaths(variant)[section])} data-section={section}>
        <Icon name={section} />
        <h2>{text.today.cards[section][0]}</h2>
        <p>{text.today.cards[section][1]}</p>
      </a>
    ))}
  </nav>
);
