import type { FC } from "hono/jsx";
import type { Deal } from "../../client/index.js";
import { parseVariant, VARIANTS, type Variant } from "../../engine/index.js";
import type { DealsOn } from "../current-deals.js";
import { currentDates, utcToday } from "../dates.js";
import { Fan } from "../parts/cards.js";
import { Table, VariantName, YourWin } from "../parts/controls.js";
import { Measures } from "../parts/facts.js";
import { Icon } from "../parts/icons.js";
import { type Page, sectionPaths } from "../parts/layout.js";
import { prerender } from "../parts/prerender.js";
import { paths } from "../paths.js";
import type { Visit } from "../visit.js";

const HANDS: Record<Variant, string[]> = {
  "spider-1": ["JS"],
  "spider-2": ["QH", "KS"],
  "spider-4": ["KS", "QH", "JC", "TD"],
  paeckchen: ["AD", "2D", "3D", "4D"],
};
const EMBLEMS = prerender(HANDS, (cards) => <Fan cards={cards} />);

/**
 * Only the browser knows the visitor's date. So the page holds every date that is today somewhere, and its
 * script shows the right one, which saves a request for each variant.
 */
export async function todayPage(visit: Visit, variantName: string, dealsOn: DealsOn): Promise<Page> {
  const { text, api } = visit;
  const variant = parseVariant(variantName);
  const dates = currentDates();
  const deals = await dealsOn(api, dates);

  const { title, description } = text.today;
  const content = (
    <div id="today">
      <header class="heading">
        <p class="eyebrow">
          {dates.map((date) => (
            <time datetime={date} {...shownOn(date)}>
              {text.format.dateWithWeekday(date)}
            </time>
          ))}
        </p>
        <h1>{title}</h1>
        <p class="lead">{text.today.lead}</p>
      </header>
      <nav class="dailies" aria-label={text.frame.game}>
        {VARIANTS.map((each) => (
          <Daily visit={visit} variant={each} isCurrent={each === variant} deals={deals} />
        ))}
      </nav>
      <Table text={text} attributes={{ variant, "no-picker": "" }} />
      <YourWin visit={visit} />
      <More visit={visit} variant={variant} />
    </div>
  );
  return { title, description, section: "today", variant, hasTable: true, embeddable: true, content };
}

const shownOn = (date: string | null) => ({ "data-date": date, hidden: date !== utcToday() });

const Daily: FC<{ visit: Visit; variant: Variant; isCurrent: boolean; deals: Deal[] }> = ({
  visit: { text, link },
  variant,
  isCurrent,
  deals,
}) => (
  <a
    class="daily"
    href={link(paths.today(variant))}
    data-variant={variant}
    data-sections={JSON.stringify(sectionPaths(variant))}
    aria-current={isCurrent ? "true" : undefined}
  >
    {EMBLEMS[variant]}
    <VariantName text={text} variant={variant} />
    <span class="measures">
      {deals
        .filter((deal) => deal.variant === variant)
        .map((deal) => (
          <span {...shownOn(deal.date)}>
            <Measures text={text} deal={deal} />
          </span>
        ))}
    </span>
    <span class="streak" title={text.today.streak} hidden>
      <Icon name="flame" />
      <span class="unseen">{text.today.streak} </span>
      <b />
    </span>
    <span class="tick" title={text.today.won} hidden>
      <Icon name="check" />
      <span class="unseen">{text.today.won}</span>
    </span>
  </a>
);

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
