// The analyzer's own types cover its plugins, and not the functions that it exports.

declare module "@custom-elements-manifest/analyzer/index.js" {
  import type { Package } from "custom-elements-manifest/schema";
  export function create(options: { modules: unknown[]; plugins: unknown[] }): Package;
  /** Its own copy of TypeScript, from before version 7 dropped this interface. */
  export const ts: {
    createSourceFile(name: string, text: string, target: number, setParents: boolean, kind: number): unknown;
    ScriptTarget: { Latest: number };
    ScriptKind: { TS: number };
  };
}

declare module "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js" {
  export function litPlugin(): unknown[];
}
