import type { FC } from "hono/jsx";
import type { VariantInfo } from "../../client/index.js";
import { GAMES, type GameName, RULES } from "../../engine/index.js";
import { byGame } from "../by-game.js";
import { diagramsOf } from "../diagrams/diagram.js";
import { NotFound } from "../errors.js";
import type { Block } from "../games/game.js";
import { guideTo, SITE_GAMES } from "../games/index.js";
import { offered } from "../offered.js";
import { Deck } from "../parts/cards.js";
import { Tabs, VariantName } from "../parts/controls.js";
import type { Page } from "../parts/layout.js";
import { paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

export async function guidePage(visit: Visit, gameName: string): Promise<Page> {
  const { text, link } = visit;
  const game = GAMES.find((known) => known === gameName);
  if (!game) throw new NotFound("unknown-variant");
  const groups = byGame(await offered(visit));
  const variant = groups.find((group) => group.game === game)?.variants[0];
  const { title, lead, sections, lang } = guideTo(game, visit.lang);
  const records = (await visit.libraries())?.filter((info) => RULES[info.variant].game === game);

  const content = (
    <div class="guide">
      <header class="heading" lang={lang}>
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      <Deck lang={lang} />
      <Contents visit={visit} game={game} games={groups.map((group) => group.game)} />
      <article>
        {sections.map((section) => (
          <section id={section.id} lang={lang}>
            <h2>{section.title}</h2>
            {section.blocks.map((block) => (
              <BlockView text={text} game={game} block={block} records={records} />
            ))}
          </section>
        ))}
        {variant && (
          <a class="button primary" href={link(paths.today(variant))}>
            {text.guide.play}
          </a>
        )}
      </article>
    </div>
  );
  return { title, description: lead, section: "guides", variant, content };
}

const Contents: FC<{ visit: Visit; game: GameName; games: GameName[] }> = ({
  visit: { lang, text, link },
  game,
  games,
}) => (
  <div class="contents">
    <Tabs
      label={text.frame.game}
      tabs={games.map((each) => ({
        label: text.games[each],
        href: link(paths.guide(each)),
        isCurrent: each === game,
      }))}
    />
    <nav class="anchors" aria-label={text.guide.contents}>
      {guideTo(game, lang).sections.map(({ id, title }) => (
        <a href={`#${id}`}>{title}</a>
      ))}
    </nav>
  </div>
);

const BlockView: FC<{ text: Text; game: GameName; block: Block; records?: VariantInfo[] }> = ({
  text,
  game,
  block,
  records,
}) => {
  if (typeof block === "string") return <p>{block}</p>;
  if ("record" in block) {
    return (
      <>
        {records ? (
          <SolverRecord text={text} records={records} />
        ) : (
          <p class="notice">{text.guide.unavailable}</p>
        )}
        <CoachRecord text={text} game={game} />
      </>
    );
  }
  if ("list" in block) {
    return (
      <ul>
        {block.list.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    );
  }
  return (
    <figure>
      {diagramsOf(SITE_GAMES[game].figures[block.figure])}
      <figcaption>{block.caption}</figcaption>
    </figure>
  );
};

const SolverRecord: FC<{ text: Text; records: VariantInfo[] }> = ({ text, records }) => {
  const { guide, format } = text;
  return (
    <table class="figures record solver">
      <caption>{guide.record}</caption>
      <thead>
        <tr>
          <td />
          {[guide.tried, guide.won, guide.unwinnable, guide.undecided].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.map(({ variant, solver: { tried, won, unwinnable } }) => (
          <tr>
            <th scope="row">
              <VariantName text={text} variant={variant} />
            </th>
            <td>{format.number(tried)}</td>
            <td>
              {format.number(won)} {tried > 0 && <small>{format.percent(won / tried)}</small>}
            </td>
            <td>{format.number(unwinnable)}</td>
            <td>{format.number(tried - won - unwinnable)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};

const CoachRecord: FC<{ text: Text; game: GameName }> = ({ text, game }) => {
  const { guide, format } = text;
  const records = SITE_GAMES[game].coachRecord;
  if (!records) return null;
  return (
    <table class="figures record coach">
      <caption>{guide.coachRecord}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{guide.played}</th>
          <th scope="col">{guide.won}</th>
        </tr>
      </thead>
      <tbody>
        {records.map(({ variant, played, won }) => (
          <tr>
            <th scope="row">
              <VariantName text={text} variant={variant} />
            </th>
            <td>{format.number(played)}</td>
            <td>
              {format.number(won)} <small>{format.percent(won / played)}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};
