import type { FC } from "hono/jsx";
import { parseVariant } from "../../engine/index.js";
import { NotFound } from "../errors.js";
import { Stage } from "../parts/controls.js";
import type { Page } from "../parts/layout.js";
import { paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/** Only the browser knows who is looking, so its script fills this in. */
const Filled: FC<{ text: Text; id: string; league?: string }> = ({ text, id, league }) => (
  <>
    <noscript>{text.me.needsScript}</noscript>
    <div class="leagues" id={id} data-league={league} />
  </>
);

const leaguesPage = (page: Omit<Page, "section" | "unlisted">): Page => ({
  ...page,
  section: "leagues",
  unlisted: true,
});

/** The visitor's leagues, and the form that makes one. */
export function myLeaguesPage({ text }: Visit): Page {
  const { title, lead } = text.leagues;
  const content = (
    <>
      <header class="heading">
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      <Filled text={text} id="my-leagues" />
    </>
  );
  return leaguesPage({ title, description: lead, content });
}

/** An invitation to a stranger, and the league's home to its members. */
export async function leaguePage({ api, text }: Visit, id: string): Promise<Page> {
  const league = await api.league(id);
  const { eyebrow, description } = text.leagues.league;
  const content = (
    <>
      <LeagueHeading eyebrow={eyebrow} name={league.name} />
      <Filled text={text} id="league" league={league.id} />
    </>
  );
  return leaguesPage({ title: league.name, description, hasTable: true, content });
}

export async function ownerPage({ api, text }: Visit, id: string): Promise<Page> {
  const league = await api.league(id);
  const { eyebrow, title } = text.leagues.owner;
  const content = (
    <>
      <LeagueHeading eyebrow={eyebrow} name={league.name} />
      <Filled text={text} id="league-owner" league={league.id} />
    </>
  );
  return leaguesPage({ title: title(league.name), description: text.leagues.league.description, content });
}

/** Today's deal, with the league's standings in its results. A shared result does not give the league away. */
export async function leagueTablePage({ api, text, link }: Visit, id: string, game: string): Promise<Page> {
  const variant = parseVariant(game);
  const league = await api.league(id);
  if (league.signed || !league.variants.includes(variant)) throw new NotFound("missing");
  const words = text.leagues.league;
  const content = (
    <Stage text={text} attributes={{ variant, league: league.id }}>
      <header class="heading split league-heading">
        <h1>
          <bdi>{league.name}</bdi>
        </h1>
        <p class="beside">
          <a class="button" href={link(paths.league(league.id))}>
            {words.back}
          </a>
        </p>
      </header>
    </Stage>
  );
  return leaguesPage({
    title: league.name,
    description: words.description,
    variant,
    hasTable: true,
    content,
  });
}

const LeagueHeading: FC<{ eyebrow: string; name: string }> = ({ eyebrow, name }) => (
  <header class="heading league-heading">
    <span class="eyebrow">{eyebrow}</span>
    <h1>
      <bdi id="league-name">{name}</bdi>
    </h1>
  </header>
);
