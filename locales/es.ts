// Spanish, with “tú”. docs/languages.md has the glossary.
export * from "./es/board.js";
export * from "./es/freecell.js";
export * from "./es/help.js";
export * from "./es/klondike.js";
export { leagues } from "./es/leagues.js";
export * from "./es/panels.js";
export * from "./es/site.js";
export { table } from "./es/table.js";
