import type { FC } from "hono/jsx";
import { BuilderForm } from "../embed/form.js";
import { parseBuilderOptions } from "../embed/options.js";
import { SNIPPET_NAMES, type Snippets, snippetsOf } from "../embed/snippets.js";
import { offered } from "../offered.js";
import { CopyButton, Table } from "../parts/controls.js";
import type { Page } from "../parts/layout.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/** Takes the same query as /embed, so that a deal's page can link here with itself filled in. */
export async function builderPage(visit: Visit): Promise<Page> {
  const { url, text, api } = visit;
  const [libraries, variants] = [(await visit.libraries()) ?? [], await offered(visit)];
  const { attributes, ...looks } = parseBuilderOptions(url.searchParams);
  const options = { attributes: { variant: variants[0], ...attributes }, ...looks };
  const league = attributes.league ? await api.league(attributes.league) : null;
  const snippets = snippetsOf(url.origin, options, league?.signed);

  const { title, lead } = text.builder;
  const content = (
    <>
      <header class="heading">
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      <div class="builder" id="builder">
        <BuilderForm
          text={text}
          options={options}
          variants={variants}
          libraries={libraries}
          leagues={league ? [league] : []}
        />
        <div class="results">
          <section aria-label={text.builder.preview}>
            <Table text={text} attributes={options.attributes} />
          </section>
          <details class="panel" id="league-maker">
            <summary>{text.leagues.make.title}</summary>
            <div class="league-form" id="make-league">
              <p class="quiet">{text.leagues.builder.lead}</p>
              <div id="new-league" />
            </div>
          </details>
          <p class="notice" id="incomplete" role="status" hidden>
            {text.builder.incomplete}
          </p>
          {SNIPPET_NAMES.map((name) => (
            <Snippet text={text} name={name} code={snippets[name]} />
          ))}
        </div>
      </div>
    </>
  );
  return {
    title,
    description: lead,
    section: "builder",
    hasTable: true,
    showsForeignPictures: true,
    unlisted: league !== null,
    content,
  };
}

const Snippet: FC<{ text: Text; name: keyof Snippets; code: string }> = ({ text, name, code }) => {
  const [title, advice] = { ...text.builder.snippets, ...text.leagues.builder.snippets }[name];
  return (
    <section class="panel snippet" hidden={code === ""}>
      <h2 id={`${name}-title`}>{title}</h2>
      <p class="quiet">{advice}</p>
      <CopyButton text={text} source={`${name}-snippet`} describedBy={`${name}-title`} />
      <code class="code" id={`${name}-snippet`}>
        {code}
      </code>
    </section>
  );
};
