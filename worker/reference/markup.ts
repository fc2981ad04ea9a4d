import { html } from "hono/html";
import { isReferenceObject, type ReferenceObject, type SchemaObject } from "openapi3-ts/oas31";

export type Markup = ReturnType<typeof html>;
type Schema = SchemaObject | ReferenceObject;
type Cell = Markup | string | number;

/** Text with `code` and **bold** in it, which is all the Markdown that the descriptions use. */
export const prose = (text = ""): Markup =>
  html`${text.split("`").map((part, index) => (index % 2 === 1 ? code(part) : withBold(part)))}`;

const withBold = (text: string): Markup =>
  html`${text.split("**").map((part, index) => (index % 2 === 1 ? html`<b>${part}</b>` : part))}`;

export const code = (text: string): Markup => html`<code>${text}</code>`;

/** On a narrow screen each row becomes a block, so that nothing scrolls sideways. */
export const table = (headings: string[], rows: Cell[][]): Markup => html`
  <table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;

/** JSON with its short lists, such as a deck, kept on one line. */
export function example(value: unknown): Markup {
  const text = JSON.stringify(value, null, 2).replace(/\[[^[\]{}]+\]/g, (list) =>
    list.replace(/\s*\n\s*/g, " "),
  );
  return html`<pre><code>${text}</code></pre>`;
}

const LONGEST_LISTED_ENUM = 6;

/** A schema's type in a few words, such as "list of Win" or "integer or null". */
export function typeOf(schema: Schema): Markup {
  if (isReferenceObject(schema)) {
    const name = schema.$ref.split("/").at(-1);
    return html`<a href="#${name}">${name}</a>`;
  }
  if (schema.anyOf)
    return html`${schema.anyOf.map((choice, index) => html`${index > 0 && " or "}${typeOf(choice)}`)}`;
  if (schema.items && !schema.type?.includes("string")) return html`list of ${typeOf(schema.items)}`;
  const isListed = schema.enum && schema.enum.length <= LONGEST_LISTED_ENUM;
  const choices = isListed ? schema.enum?.map((value) => `\`${value}\``) : [schema.type].flat();
  const hasRange = schema.maximum !== undefined && schema.maximum < Number.MAX_SAFE_INTEGER;
  const notes = [
    schema.format,
    hasRange && `${schema.minimum} to ${schema.maximum}`,
    schema.default !== undefined && `default ${schema.default}`,
  ].filter(Boolean);
  return prose(`${choices?.join(" or ")}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`);
}
