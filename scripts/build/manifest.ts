import { readFile } from "node:fs/promises";
import { create, ts } from "@custom-elements-manifest/analyzer/index.js";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import type { CustomElement, CustomElementDeclaration, Package } from "custom-elements-manifest/schema";

/** The file that a user imports, under which name the manifest must list the element. */
const PUBLISHED_AS = "dist/lib/widget.js";

export type Element = CustomElementDeclaration & CustomElement;

/** The Custom Elements Manifest, from the element's JSDoc. Editors and tools such as Storybook read it. */
export async function describeElement(): Promise<{ manifest: Package; element: Element }> {
  const source = await readFile("widget/element.ts", "utf8");
  const module = ts.createSourceFile(PUBLISHED_AS, source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  const manifest = create({ modules: [module], plugins: litPlugin() });

  const [{ declarations = [], exports = [] }] = manifest.modules;
  const element = declarations.find((declaration): declaration is Element => "tagName" in declaration);
  if (!element?.tagName) throw new Error("widget/element.ts has no class with a @tag.");
  element.members = element.members?.filter((member) => member.privacy !== "private");
  exports.push({
    kind: "custom-element-definition",
    name: element.tagName,
    declaration: { name: element.name, module: PUBLISHED_AS },
  });
  return { manifest, element };
}

/** What the tag takes in any framework's JSX. */
export function jsxTypings({ name, attributes = [], events = [], members = [] }: Element): string {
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
  return `import type { SolitaireEventMap, ${name} } from "./widget/index.js";

export interface ${name}Props {
${props.join("\n")}
}
`;
}

function prop({ description }: { description?: string }, name: string, type = "string"): string {
  return `  /** ${description} */\n  "${name}"?: ${type};`;
}

/** Adds the tag to React's JSX. React 19 sets properties and listens to `on…` events by itself. */
export function reactTypings({ name, tagName }: Element): string {
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ${name}Props } from "./jsx.js";
import type { ${name} } from "./widget/index.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "${tagName}": DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props;
    }
  }
}
`;
}
