// English, whose texts give every other language its types. See docs/languages.md.
export * from "./en/board.js";
export * from "./en/freecell.js";
export * from "./en/help.js";
export * from "./en/klondike.js";
export { leagues } from "./en/leagues.js";
export * from "./en/panels.js";
export * from "./en/site.js";
export { table } from "./en/table.js";
