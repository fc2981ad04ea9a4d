import type { FC } from "hono/jsx";
import { VARIANTS } from "../../engine/index.js";
import { BuilderForm } from "../embed/form.js";
import { parseOptions } from "../embed/options.js";
import { SNIPPET_NAMES, type Snippets, snippetsOf } from "../embed/snippets.js";
import { CopyButton, Table } from "../parts/controls.js";
import type { Page } from "../parts/layout.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

/** Takes the same query as /embed, so that a deal's page can link here with itself filled in. */
export function builderPage(visit: Visit): Page {
  const { url, text } = visit;
  const { attributes: asked, colours } = parseOptions(url.searchParams);
  // Here `lang` is the language of the page, and says nothing about that of the owner's site.
  const { lang: _, ...attributes } = asked;
  const options = { attributes: { variant: VARIANTS[0], ...attributes }, colours };
  const snippets = snippetsOf(url.origin, options);

  const { title, lead } = text.builder;
  const content = (
    <>
      <header class="heading">
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      <div class="builder" id="builder">
        <BuilderForm text={text} options={options} />
        <div class="results">
          <section aria-label={text.builder.preview}>
            <Table text={text} attributes={options.attributes} />
          </section>
          {SNIPPET_NAMES.map((name) => (
            <Snippet text={text} name={name} code={snippets[name]} />
          ))}
        </div>
      </div>
    </>
  );
  return { title, description: lead, section: "builder", hasTable: true, content };
}

const Snippet: FC<{ text: Text; name: keyof Snippets; code: string }> = ({ text, name, code }) => {
  const [title, advice] = text.builder.snippets[name];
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
