// French, with “vous” and a no-break space before : ; ! ? and %. docs/languages.md has the glossary.
export * from "./fr/board.js";
export * from "./fr/freecell.js";
export * from "./fr/help.js";
export * from "./fr/klondike.js";
export { leagues } from "./fr/leagues.js";
export * from "./fr/panels.js";
export * from "./fr/site.js";
export { table } from "./fr/table.js";
