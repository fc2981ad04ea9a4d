import type { FC } from "hono/jsx";
import type { Variant } from "../../engine/index.js";
import { currentDates, utcToday } from "../dates.js";
import { offered, offeredVariant } from "../offered.js";
import { PlayerNotices, Stage, YourWin } from "../parts/controls.js";
import { Dailies, Streak } from "../parts/dailies.js";
import { Icon } from "../parts/icons.js";
import type { Page } from "../parts/layout.js";
import { sectionPaths } from "../paths.js";
import type { Visit } from "../visit.js";

/**
 * Only the browser knows the visitor's date, and which game they play. So the page holds every date that is today
 * somewhere, and its script shows the right one. If the address names no variant, the script chooses that too.
 */
export async function todayPage(visit: Visit, variantName?: string): Promise<Page> {
  const { text } = visit;
  const variants = await offered(visit);
  const named = variantName === undefined ? undefined : await offeredVariant(visit, variantName);
  const variant = named ?? variants[0];

  const { title, description } = text.today;
  const content = (
    <div id="today">
      <Stage text={text} attributes={{ variant }}>
        <header class="heading front">
          <h1>{title}</h1>
          <p class="eyebrow" id="dates" data-live>
            {currentDates().map((date) => (
              <time datetime={date} hidden={date !== utcToday()}>
                {text.format.dateWithWeekday(date)}
              </time>
            ))}
          </p>
          <p class="lead">{text.today.lead}</p>
        </header>
        <Dailies visit={visit} variants={variants} current={variant} />
      </Stage>
      <YourWin visit={visit} />
      <PlayerNotices />
      <div id="unfinished" data-limit="5" />
      <More visit={visit} variant={variant} />
    </div>
  );
  const page = { title, description, section: "today", variant: named, badges: <Streak /> } as const;
  return { ...page, hasTable: true, embeddable: true, content };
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
