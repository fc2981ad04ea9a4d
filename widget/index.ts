import { SolitaireTable } from "./element.js";
import type { SolitaireEventMap } from "./events.js";
import { register } from "./register.js";
import { SolitaireStandings } from "./standings/element.js";

export type { Deal, Win } from "../client/index.js";
export type { HelpOptions } from "./element.js";
export type { ChooseDetail, ErrorDetail, MoveDetail, SolitaireEventMap } from "./events.js";
export type { Messages } from "./messages.js";
export { SolitaireStandings, SolitaireTable };

declare global {
  interface HTMLElementTagNameMap {
    "solitaire-table": SolitaireTable;
    "solitaire-standings": SolitaireStandings;
  }
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

register();
