import type { FC } from "hono/jsx";
import type { Client, Deal, Difficulty, Leaderboard } from "../../client/index.js";
import { addDays, isOpen } from "../../engine/calendar.js";
import { RULES } from "../../engine/index.js";
import { latestDate } from "../dates.js";
import { neighboursOf, parseDifficulty } from "../difficulty.js";
import { libraryOf } from "../offered.js";
import { Sharing, Stage, YourWin } from "../parts/controls.js";
import { dealName, dealTitle, Measures, Stars } from "../parts/facts.js";
import { Icon } from "../parts/icons.js";
import type { Page } from "../parts/layout.js";
import { FIRST_ROWS, Ranking } from "../parts/leaderboard.js";
import { dealAttributes, dealPath, paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

type BoardName = Parameters<Client["leaderboard"]>[0];

export async function dealPage(visit: Visit, deal: Deal): Promise<Page> {
  const { url, text, api, link } = visit;
  const difficulty = deal.date ? undefined : parseDifficulty(url);
  const boards = boardsOf(text, deal);
  const [neighbours, ...rankings] = await Promise.all([
    neighbourPaths(visit, deal, difficulty),
    ...boards.map(({ name }) => api.leaderboard(name, { limit: FIRST_ROWS })),
  ]);
  const [previous, next] = neighbours.map((path) => path && link(path, { difficulty }));

  const title = dealTitle(text, deal);
  const { variant } = deal;
  const section = deal.date ? "calendar" : "library";
  const page = { title, description: text.deal.description(title), section, variant } as const;
  const content = (
    <>
      <Stage text={text} attributes={dealAttributes(deal)}>
        <header class="heading split">
          <h1>
            <span class="eyebrow">{text.variants[variant]}</span> {dealName(text, deal)}
          </h1>
          <p class="facts">
            <Measures text={text} deal={deal} />
          </p>
          <Neighbours text={text} previous={previous} next={next} />
        </header>
      </Stage>
      <YourWin visit={visit} />
      <div class="columns">
        {boards.map((board, index) => (
          <OpenBoard visit={visit} {...board} ranking={rankings[index]} />
        ))}
        <div class="stack">
          {deal.status !== "unwinnable" && <StarRules text={text} deal={deal} />}
          <Sharing visit={visit} path={dealPath(deal)}>
            <a class="button" href={link(paths.builder, dealAttributes(deal))}>
              {text.deal.embed}
            </a>
            <a class="button" href={link(paths.guide(RULES[variant].game))}>
              {text.deal.rules}
            </a>
          </Sharing>
        </div>
      </div>
    </>
  );
  return { ...page, hasTable: true, embeddable: true, content };
}

/** Wins of a daily go on its date's board while it is open, and on its seed's afterwards. */
function boardsOf(
  { leaderboard }: Text,
  { variant, seed, date, status }: Deal,
): { title: string; name: BoardName }[] {
  if (status === "unwinnable") return [];
  if (!date) return [{ title: leaderboard.title, name: { variant, seed } }];
  if (isOpen(date, Date.now())) return [{ title: leaderboard.title, name: { variant, date } }];
  return [
    { title: leaderboard.onTheDay, name: { variant, date } },
    { title: leaderboard.since, name: { variant, seed } },
  ];
}

const OpenBoard: FC<{ visit: Visit; title: string; name: BoardName; ranking: Leaderboard }> = ({
  visit,
  title,
  name,
  ranking,
}) => (
  <section class="panel">
    <h2>{title}</h2>
    <p class="quiet small">{visit.text.leaderboard.about}</p>
    <div data-board={JSON.stringify(name)}>
      <Ranking reader={visit} board={ranking} />
    </div>
    <p class="complaint" role="status" />
  </section>
);

const StarRules: FC<{ text: Text; deal: Deal }> = ({ text, deal: { target, par, status } }) => {
  const { withinTarget, unaided, assisted } = text.deal;
  const rules =
    target === null ? { 3: unaided, 1: assisted } : { 3: withinTarget(target), 2: unaided, 1: assisted };
  return (
    <section class="panel">
      <h2>{text.deal.starsTitle}</h2>
      <ul class="star-rules">
        {Object.entries(rules)
          .reverse()
          .map(([count, rule]) => (
            <li>
              <Stars text={text} count={Number(count)} /> {rule}
            </li>
          ))}
      </ul>
      <p class="quiet small">
        {text.statuses[status]}. {par !== null && text.deal.parNote(par)}
      </p>
    </section>
  );
};

/** The paths of the previous deal and the next, where there is one. */
async function neighbourPaths(
  visit: Visit,
  { variant, date, number }: Deal,
  difficulty?: Difficulty,
): Promise<(string | undefined)[]> {
  if (number && difficulty) {
    return (await neighboursOf(visit.api, variant, number, difficulty)).map(
      (other) => other && dealPath(other),
    );
  }
  if (!date && !number) return [];
  const library = await libraryOf(visit, variant);
  return [-1, 1].map((step) => {
    if (date) {
      const other = addDays(date, step);
      return other >= (library?.firstDaily ?? date) && other <= latestDate()
        ? paths.daily(variant, other)
        : undefined;
    }
    const other = Number(number) + step;
    return other >= 1 && other <= (library?.numbered ?? 0) ? paths.numbered(variant, other) : undefined;
  });
}

const Neighbours: FC<{ text: Text; previous?: string; next?: string }> = ({ text, previous, next }) =>
  previous || next ? (
    <nav class="beside" id="neighbours" aria-label={text.deal.neighbours} data-live>
      {previous && (
        <a class="button round" rel="prev" href={previous} aria-label={text.deal.previous}>
          <Icon name="left" />
        </a>
      )}
      {next && (
        <a class="button round" rel="next" href={next} aria-label={text.deal.next}>
          <Icon name="right" />
        </a>
      )}
    </nav>
  ) : null;
