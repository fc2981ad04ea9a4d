import type { FC } from "hono/jsx";
import type { Win } from "../../client/index.js";
import { PlayerNotices, Sharing, Stage } from "../parts/controls.js";
import { dealTitle, Stars } from "../parts/facts.js";
import type { Page } from "../parts/layout.js";
import { dealAttributes, dealPath, paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/**
 * A win as a challenge: the table holds its deal, ready to play. While the daily is open the page holds no moves.
 * Its script can still fetch them for the win's owner.
 */
export async function winPage(visit: Visit, id: string): Promise<Page> {
  const { text, api, link } = visit;
  const win = await api.win(id);
  const deal = await api.seed(win.variant, win.seed);

  // The name is isolated, so that one written right to left cannot reorder the sentence around it.
  const title = text.win.title(win.name && `\u2068${win.name}\u2069`, win.moveCount);
  const description = text.win.description(dealTitle(text, deal));
  const content = (
    <div id="win" data-win={JSON.stringify(win)} data-date={deal.date} data-deal-path={link(dealPath(deal))}>
      <Stage text={text} attributes={dealAttributes(deal)}>
        <header class="heading split challenge">
          <h1 id="headline" data-live>
            <span class="eyebrow">{dealTitle(text, deal)}</span>{" "}
            <span data-winner>
              {title} <Stars text={text} count={win.stars} />
            </span>
          </h1>
          <p class="quiet" id="verdict" role="status">
            {text.win.challenge}
          </p>
          <p class="beside" id="watch" hidden={win.moves === null}>
            <button type="button" class="button" id="start-replay">
              {text.win.replay}
            </button>
          </p>
        </header>
      </Stage>
      <PlayerNotices />
      <div class="columns" data-winner>
        <section class="panel" id="comparison">
          <h2>{text.comparison.title}</h2>
          <div id="games">
            <p class="quiet">{text.comparison.pending}</p>
          </div>
        </section>
        <div class="stack">
          <Sharing visit={visit} path={paths.win(win.id)}>
            <a class="button" href={link(dealPath(deal))}>
              {text.win.play}
            </a>
          </Sharing>
          <section class="panel">
            <h2>{text.win.game}</h2>
            <WinFacts text={text} win={win} />
            <p class="quiet" id="sealed" hidden={win.moves !== null}>
              {text.win.sealed}
            </p>
            <div id="log" hidden={win.moves === null}>
              <code class="code" hidden />
              <p class="actions">
                <button type="button" class="button" id="start-review">
                  {text.win.review}
                </button>
              </p>
            </div>
          </section>
        </div>
      </div>
    </div>
  );
  const { variant, stars } = win;
  const page = { title, description, variant, picture: { variant, stars } };
  return { ...page, hasTable: true, embeddable: true, unlisted: true, content };
}

const WinFacts: FC<{ text: Text; win: Win }> = ({ text, win }) => (
  <p class="facts" id="win-facts" data-live>
    {win.target !== null && <span>{text.target(win.target)}</span>}{" "}
    {win.rank !== null && <span>{text.win.rank(win.rank)}</span>}{" "}
    {win.assisted && <span>{text.win.assisted}</span>}{" "}
    {win.score !== null && <span>{text.win.score(win.score)}</span>}
  </p>
);
