import type { FC } from "hono/jsx";
import type { DealSummary, Difficulty } from "../../client/index.js";
import { MAX_SEED, RULES, type Variant } from "../../engine/index.js";
import { DIFFICULTIES, parseDifficulty } from "../difficulty.js";
import { NotFound, wholeNumber } from "../errors.js";
import { offered, offeredVariant } from "../offered.js";
import { PlayerNotices, Tabs, VariantTabs } from "../parts/controls.js";
import { Measures } from "../parts/facts.js";
import type { Page } from "../parts/layout.js";
import { dealPath, paths } from "../paths.js";
import type { Visit } from "../visit.js";

/** A page is always the same hundred numbers, so a filter thins it out and never moves a deal to another. */
const PAGE_SIZE = 100;
const PAGE_LINKS = 10;

interface View {
  variant: Variant;
  page: number;
  difficulty?: Difficulty;
}

export async function libraryPage(visit: Visit, variantName: string): Promise<Page> {
  const { text, api } = visit;
  const variant = await offeredVariant(visit, variantName);
  const page = wholeNumber(visit.url.searchParams.get("page") || "1", "missing");
  if (page < 1 || page * PAGE_SIZE >= 2 ** 31) throw new NotFound("missing");
  const range = { after: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const { deals, total } = await api.deals(variant, range);
  if (page > 1 && deals.length === 0) throw new NotFound("missing");
  const view: View = { variant, page, difficulty: parseDifficulty(visit.url) };
  const shown = deals.filter((deal) => !view.difficulty || deal.difficulty === view.difficulty);

  const title = text.library.title(text.variants[variant]);
  const content = (
    <>
      <header class="heading">
        <p class="eyebrow">{text.library.count(total)}</p>
        <h1>{title}</h1>
        <p class="lead">
          {text.library.lead} {RULES[variant].classicDeals && text.library.classic}
        </p>
      </header>
      <VariantTabs
        text={text}
        variants={await offered(visit)}
        current={variant}
        href={(other) => linkTo(visit, { ...view, variant: other, page: 1 })}
      />
      <div class="toolbar">
        <Filter visit={visit} view={view} />
        <Shortcuts visit={visit} view={view} total={total} />
      </div>
      {shown.length === 0 ? (
        <p class="panel quiet">{text.library.empty}</p>
      ) : (
        <Shelf visit={visit} view={view} range={range} deals={shown} />
      )}
      <PlayerNotices />
      {total > PAGE_SIZE && <Pages visit={visit} view={view} total={total} />}
    </>
  );
  return { title, description: text.library.lead, section: "library", variant, content };
}

function linkTo({ link }: Visit, { variant, page, difficulty }: View): string {
  return link(paths.library(variant), { page: page > 1 ? page : undefined, difficulty });
}

const Filter: FC<{ visit: Visit; view: View }> = ({ visit, view }) => (
  <Tabs
    label={visit.text.library.difficulty}
    tabs={[undefined, ...DIFFICULTIES].map((difficulty) => ({
      label: difficulty ? visit.text.difficulties[difficulty] : visit.text.library.any,
      href: linkTo(visit, { ...view, difficulty }),
      isCurrent: difficulty === view.difficulty,
    }))}
  />
);

const Shortcuts: FC<{ visit: Visit; view: View; total: number }> = ({
  visit: { url, lang, text, link },
  view: { variant, difficulty },
  total,
}) => (
  <form class="shortcuts" action={paths.library(variant)}>
    <input
      type="number"
      name="number"
      min="1"
      max={RULES[variant].classicDeals ? MAX_SEED : total}
      required
      aria-label={text.library.number}
      placeholder={RULES[variant].classicDeals ? text.library.anyNumber : `1–${total}`}
    />
    {difficulty && <input type="hidden" name="difficulty" value={difficulty} />}
    {url.searchParams.has("lang") && <input type="hidden" name="lang" value={lang} />}
    <button type="submit" class="button">
      {text.library.go}
    </button>
    <a class="button primary" rel="nofollow" href={link(paths.numbered(variant, "random"), { difficulty })}>
      {text.library.random}
    </a>
  </form>
);

const Shelf: FC<{
  visit: Visit;
  view: View;
  range: { after: number; limit: number };
  deals: DealSummary[];
}> = ({ visit: { text, link }, view: { variant, difficulty }, range, deals }) => (
  <ul class="shelf" id="shelf" data-variant={variant} data-range={JSON.stringify(range)}>
    {deals.map((deal) => (
      <li>
        <a href={link(dealPath(deal), { difficulty })} data-number={deal.number} data-seed={deal.seed}>
          <b>{deal.number}</b> <span data-mark /> <Measures text={text} deal={deal} />
        </a>
      </li>
    ))}
  </ul>
);

const Pages: FC<{ visit: Visit; view: View; total: number }> = ({ visit, view, total }) => {
  const count = Math.ceil(total / PAGE_SIZE);
  const first = Math.max(1, Math.min(view.page - PAGE_LINKS / 2, count - PAGE_LINKS + 1));
  const pages = Array.from({ length: Math.min(count, PAGE_LINKS) }, (_, index) => first + index);
  return (
    <nav class="pages" aria-label={visit.text.library.pages}>
      {pages.map((page) => (
        <a
          class="button"
          href={linkTo(visit, { ...view, page })}
          aria-current={page === view.page ? "page" : undefined}
        >
          {`${(page - 1) * PAGE_SIZE + 1}–${Math.min(page * PAGE_SIZE, total)}`}
        </a>
      ))}
    </nav>
  );
};
