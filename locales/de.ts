// German, with “du”. docs/languages.md has the glossary.
export * from "./de/board.js";
export * from "./de/freecell.js";
export * from "./de/help.js";
export * from "./de/klondike.js";
export { leagues } from "./de/leagues.js";
export * from "./de/panels.js";
export * from "./de/site.js";
export { table } from "./de/table.js";
