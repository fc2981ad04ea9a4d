import { html } from "hono/html";
import type {
  HeaderObject,
  OpenAPIObject,
  OperationObject,
  ParameterObject,
  RequestBodyObject,
  ResponseObject,
  SchemaObject,
  SecuritySchemeObject,
} from "openapi3-ts/oas31";
import { REASONS } from "../../engine/index.js";
import { PROBLEMS } from "../http/problems.js";
import { code, example, type Markup, prose, table, typeOf } from "./markup.js";

type Operation = OperationObject & { method: string; path: string };

/** The page at /docs: the OpenAPI document as HTML, with no script and nothing from outside. */
export function referencePage(document: OpenAPIObject): Markup {
  const { info, tags = [], components = {} } = document;
  const groups = tags.map((tag) => ({ ...tag, operations: operationsOf(document, tag.name) }));
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${info.title}</title>
        <link rel="icon" href="data:,">
        <link rel="stylesheet" href="/docs.css">
      </head>
      <body>
        <header>
          <h1>${info.title}</h1>
          ${info.description?.split("\n\n").map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
          <p><a href="/openapi.json">OpenAPI 3.1 document</a> · <a href="/">Play</a></p>
        </header>
        <nav aria-label="Contents">
          ${groups.map(({ name, operations }) =>
            contents(
              name,
              operations.map((each) => [each.operationId, each.summary]),
            ),
          )}
          ${contents(
            "Reference",
            ["Secrets", "Shapes", "Errors", "Reasons"].map((name) => [name, name]),
          )}
        </nav>
        <main>
          ${groups.map(({ name, description, operations }) => section(name, description, operations.map(route)))}
          ${secrets(components.securitySchemes as Record<string, SecuritySchemeObject>)}
          ${section("Shapes", "What requests and responses hold.", Object.entries(components.schemas as Record<string, SchemaObject>).map(shape))}
          ${errors()}
          ${reasons()}
        </main>
      </body>
    </html>`;
}

function operationsOf({ paths = {} }: OpenAPIObject, tag: string): Operation[] {
  return Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]): Operation => ({ ...operation, method, path })),
    )
    .filter((operation) => operation.tags?.includes(tag));
}

const contents = (title: string, links: (string | undefined)[][]): Markup => html`
  <div><b>${title}</b><ul>${links.map(([id, text]) => html`<li><a href="#${id}">${text}</a></li>`)}</ul></div>`;

const section = (title: string, introduction: string | undefined, content: Markup | Markup[]): Markup => html`
  <section id="${title}"><h2>${title}</h2><p>${prose(introduction)}</p>${content}</section>`;

function route(operation: Operation): Markup {
  const { operationId, summary, description, method, path, parameters, responses = {} } = operation;
  const body = (operation.requestBody as RequestBodyObject | undefined)?.content["application/json"].schema;
  return html`
    <article id="${operationId}">
      <h3>${summary}</h3>
      <p class="route"><b>${method.toUpperCase()}</b> ${code(path)}</p>
      ${description && html`<p>${prose(description)}</p>`}
      ${secretOf(operation)}
      ${body && html`<p>Body: ${typeOf(body)}.</p>`}
      ${parameters && table(["Parameter", "Type", "Meaning"], (parameters as ParameterObject[]).map(parameter))}
      ${table(["Status", "Body", "Meaning"], Object.entries(responses).map(response))}
    </article>`;
}

function secretOf({ security }: Operation): Markup | undefined {
  if (!security) return undefined;
  const [scheme] = Object.keys(security[0]);
  return html`<p>${security.length > 1 ? "Takes" : "Needs"} the <a href="#Secrets">${scheme}'s secret</a>.</p>`;
}

function parameter({ name, in: place, schema = {}, description }: ParameterObject): Markup[] {
  return [code(place === "query" ? `?${name}=` : `{${name}}`), typeOf(schema), prose(description)];
}

function response([status, { description, content = {}, headers = {} }]: [string, ResponseObject]): Markup[] {
  const schema = Object.values(content).at(0)?.schema;
  const cacheRule = (headers["Cache-Control"] as HeaderObject | undefined)?.description;
  return [
    code(status),
    schema ? typeOf(schema) : html`none`,
    html`${prose(description)} ${cacheRule && html`<i>${cacheRule}</i>`}`,
  ];
}

function shape([name, schema]: [string, SchemaObject]): Markup {
  const { required = [], example: value, anyOf = [schema] } = schema;
  const properties: Record<string, SchemaObject> = Object.assign(
    {},
    ...anyOf.map((choice) => (choice as SchemaObject).properties),
  );
  const rows = Object.entries(properties).map(([field, schema]) => [
    html`${code(field)}${!required.includes(field) && " (optional)"}`,
    typeOf(schema),
    prose(schema.description),
  ]);
  return html`<article id="${name}"><h3>${name}</h3>${table(["Field", "Type", "Meaning"], rows)}${value && example(value)}</article>`;
}

function secrets(schemes: Record<string, SecuritySchemeObject>): Markup {
  const rows = Object.entries(schemes).map(([name, { description }]) => [name, prose(description)]);
  return section(
    "Secrets",
    "Sent as `Authorization: Bearer` and the secret.",
    table(["Whose", "Secret"], rows),
  );
}

function errors(): Markup {
  const rows = Object.entries(PROBLEMS).map(([name, [status, , meaning]]) => [
    html`<code id="${name}">${name}</code>`,
    status,
    meaning,
  ]);
  const introduction = "Every error is a problem document (RFC 9457). A 429 and a 503 carry `Retry-After`.";
  return section("Errors", introduction, table(["Code", "Status", "Meaning"], rows));
}

function reasons(): Markup {
  const rows = Object.entries(REASONS).map(([reason, message]) => [code(reason), message]);
  return section(
    "Reasons",
    "Why a move is illegal, as in `illegal.reason`.",
    table(["Reason", "Message"], rows),
  );
}
