import { readFile } from "node:fs/promises";
import { create, ts } from "@custom-elements-manifest/analyzer/index.js";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import type { CustomElement, CustomElementDeclaration, Package } from "custom-elements-manifest/schema";

/** The file that a user imports, under which name the manifest must list the elements. */
const PUBLISHED_AS = "dist/lib/widget.js";

const SOURCES = ["widget/element.ts", "widget/standings/element.ts"];

export type Element = CustomElementDeclaration & CustomElement;

/** The Custom Elements Manifest, from the elements' JSDoc. Editors and tools such as Storybook read it. */
export async function describeElements(): Promise<{ manifest: Package; elements: Element[] }> {
  const sources = await Promise.all(SOURCES.map((file) => readFile(file, "utf8")));
  // They are published as one module, so they are read as one.
  const source = sources.join("\n");
  const module = ts.createSourceFile(PUBLISHED_AS, source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  const manifest = create({ modules: [module], plugins: litPlugin() });

  const [{ declarations = [], exports = [] }] = manifest.modules;
  const elements = declarations.filter((declaration): declaration is Element => "tagName" in declaration);
  if (elements.length !== SOURCES.length) throw new Error(`Each of ${SOURCES} needs one class with a @tag.`);
  for (const element of elements) {
    element.members = element.members?.filter((member) => member.privacy !== "private");
    exports.push({
      kind: "custom-element-definition",
      name: element.tagName as string,
      declaration: { name: element.name, module: PUBLISHED_AS },
    });
  }
  return { manifest, elements };
}

const namesOf = (elements: Element[], suffix = ""): string =>
  elements.map(({ name }) => name + suffix).join(", ");

/** What the tags take in any framework's JSX. */
export function jsxTypings(elements: Element[]): string {
  return `import type { SolitaireEventMap, ${namesOf(elements)} } from "./widget/index.js";
${elements.map(propsInterface).join("")}`;
}

function propsInterface({ name, attributes = [], events = [], members = [] }: Element): string {
  const settable = members.filter(
    (member) => member.kind === "field" && !("readonly" in member || "attribute" in member),
  );
  const props = [
    ...attributes.map((each) => prop(each, each.name, each.type?.text)),
    ...settable.map((each) => prop(each, each.name, `${name}["${each.name}"]`)),
    ...events.map((each) =>
      prop(each, `on${each.name}`, `(event: SolitaireEventMap["${each.name}"]) => void`),
    ),
  ];
  return `
export interface ${name}Props {
${props.join("\n")}
}
`;
}

function prop({ description }: { description?: string }, name: string, type = "string"): string {
  return `  /** ${description} */\n  "${name}"?: ${type};`;
}

/** Adds the tags to React's JSX. React 19 sets properties and listens to `on…` events by itself. */
export function reactTypings(elements: Element[]): string {
  const tags = elements.map(
    ({ name, tagName }) =>
      `      "${tagName}": DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props;`,
  );
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ${namesOf(elements, "Props")} } from "./jsx.js";
import type { ${namesOf(elements)} } from "./widget/index.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${tags.join("\n")}
    }
  }
}
`;
}
