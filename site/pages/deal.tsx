import type { FC } from "hono/jsx";
import type { Deal, VariantInfo } from "../../client/index.js";
import { addDays } from "../../engine/calendar.js";
import { RULES } from "../../engine/index.js";
import { latestDate } from "../dates.js";
import { Sharing, Table, YourWin } from "../parts/controls.js";
import { dealName, dealTitle, Facts } from "../parts/facts.js";
import { Icon } from "../parts/icons.js";
import type { Page } from "../parts/layout.js";
import { Ranking } from "../parts/leaderboard.js";
import { dealAttributes, dealPath, paths } from "../paths.js";
import type { Visit } from "../visit.js";

const TOP_TEN = { limit: 10 };

export async function dealPage(visit: Visit, deal: Deal): Promise<Page> {
  const { text, api, link } = visit;
  const { variant, seed, date } = deal;
  const [dateBoard, seedBoard, { variants }] = await Promise.all([
    date ? api.leaderboard({ variant, date }, TOP_TEN) : null,
    api.leaderboard({ variant, seed }, TOP_TEN),
    api.variants(),
  ]);

  const title = dealTitle(text, deal);
  const section = date ? "calendar" : "library";
  const page = { title, description: text.deal.description(title), section, variant } as const;
  const content = (
    <>
      <header class="heading split">
        <h1>
          <span class="eyebrow">{text.variants[variant]}</span> {dealName(text, deal)}
        </h1>
        <p class="facts">
          <Facts text={text} deal={deal} />
        </p>
        <Neighbours visit={visit} deal={deal} library={variants.find((info) => info.variant === variant)} />
      </header>
      <Table text={text} attributes={{ ...dealAttributes(deal), "no-picker": "" }} />
      <YourWin visit={visit} />
      <div class="columns">
        {dateBoard && <Ranking visit={visit} title={text.leaderboard.onTheDay} board={dateBoard} />}
        {(!date || seedBoard.total > 0) && (
          <Ranking visit={visit} title={text.leaderboard[date ? "since" : "title"]} board={seedBoard} />
        )}
        <Sharing visit={visit} path={dealPath(deal)}>
          <a class="button" href={link(paths.builder, dealAttributes(deal))}>
            {text.deal.embed}
          </a>
          <a class="button" href={link(paths.guide(RULES[variant].game))}>
            {text.deal.rules}
          </a>
        </Sharing>
      </div>
    </>
  );
  return { ...page, hasTable: true, embeddable: true, content };
}

function neighbourPath({ variant, date, number }: Deal, step: -1 | 1, library?: VariantInfo): string | null {
  if (date) {
    const other = addDays(date, step);
    return other >= (library?.firstDaily ?? date) && other <= latestDate()
      ? paths.daily(variant, other)
      : null;
  }
  const other = number ? number + step : 0;
  return other >= 1 && other <= (library?.numbered ?? 0) ? paths.numbered(variant, other) : null;
}

const Neighbours: FC<{ visit: Visit; deal: Deal; library?: VariantInfo }> = ({
  visit: { text, link },
  deal,
  library,
}) => {
  const [previous, next] = [neighbourPath(deal, -1, library), neighbourPath(deal, 1, library)];
  if (!previous && !next) return null;
  return (
    <nav class="neighbours" aria-label={text.deal.neighbours}>
      {previous && (
        <a class="button round" rel="prev" href={link(previous)} aria-label={text.deal.previous}>
          <Icon name="left" />
        </a>
      )}
      {next && (
        <a class="button round" rel="next" href={link(next)} aria-label={text.deal.next}>
          <Icon name="right" />
        </a>
      )}
    </nav>
  );
};
