import type { FC } from "hono/jsx";
import type { DealSummary } from "../../client/index.js";
import { RULES, VARIANTS, type Variant } from "../../engine/index.js";
import { utcToday } from "../dates.js";
import { paths } from "../paths.js";
import type { Visit } from "../visit.js";
import { emblemOf } from "./cards.js";
import { VariantName } from "./controls.js";
import { Measures } from "./facts.js";
import { Icon } from "./icons.js";
import { sectionPaths } from "./layout.js";

/** For what belongs to one date. The script then shows the visitor's own. */
export const shownOn = (date: string | null): Record<string, unknown> => ({
  "data-date": date,
  hidden: date !== utcToday(),
});

/** The day's four deals, to choose from. */
export const Dailies: FC<{ visit: Visit; current: Variant; deals: DealSummary[] }> = ({
  visit: { lang, text, link },
  current,
  deals,
}) => (
  <nav class="dailies" aria-label={text.frame.game}>
    {VARIANTS.map((variant) => (
      <a
        class="daily"
        href={link(paths.today(variant))}
        data-variant={variant}
        data-sections={JSON.stringify(sectionPaths(variant))}
        aria-current={variant === current ? "true" : undefined}
      >
        {emblemOf(RULES[variant].game, lang)}
        <VariantName text={text} variant={variant} />
        <span class="measures" id={`measures-${variant}`} data-live>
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
        <span data-mark />
      </a>
    ))}
  </nav>
);
