import type { FC } from "hono/jsx";
import type { Deal, Win } from "../../client/index.js";
import { Sharing, Table } from "../parts/controls.js";
import { dealTitle, Measures } from "../parts/facts.js";
import type { Page } from "../parts/layout.js";
import { dealAttributes, dealPath, paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/** While the daily is open the page holds no moves. Its script can still fetch them for the win's owner. */
export async function winPage(visit: Visit, id: string): Promise<Page> {
  const { text, api, link } = visit;
  const win = await api.win(id);
  const deal = await api.seed(win.variant, win.seed);

  // The name is isolated, so that one written right to left cannot reorder the sentence around it.
  const title = text.win.title(win.name && `\u2068${win.name}\u2069`, win.moveCount);
  const page = { title, description: text.win.description(dealTitle(text, deal)), variant: deal.variant };
  const content = (
    <div id="win" data-id={win.id}>
      <header class="heading split">
        <h1>
          <span class="eyebrow">{dealTitle(text, deal)}</span> {title}
        </h1>
        <WinFacts text={text} win={win} deal={deal} />
      </header>
      <p class="notice" id="sealed" hidden={win.moves !== null}>
        {text.win.sealed}
      </p>
      <Table text={text} attributes={{ ...dealAttributes(deal), "no-picker": "" }} />
      <div class="columns">
        <Sharing visit={visit} path={paths.win(win.id)}>
          <a class="button primary" href={link(dealPath(deal))}>
            {text.win.play}
          </a>
        </Sharing>
        <section class="panel" id="log" hidden={win.moves === null}>
          <h2>{text.win.log}</h2>
          <code class="code">{win.moves}</code>
        </section>
      </div>
    </div>
  );
  return { ...page, hasTable: true, embeddable: true, unlisted: true, content };
}

const WinFacts: FC<{ text: Text; win: Win; deal: Deal }> = ({ text, win, deal }) => (
  <p class="facts">
    <span class="status winnable">{text.win.verified}</span>{" "}
    {win.rank !== null && <span>{text.win.rank(win.rank)}</span>}{" "}
    {win.assisted && <span>{text.win.assisted}</span>}{" "}
    {win.score !== null && <span>{text.win.score(win.score)}</span>}{" "}
    {deal.par !== null && <Measures text={text} deal={deal} />}
  </p>
);
