import { SolitaireTable } from "./element.js";
import type { SolitaireEventMap } from "./events.js";
import { register } from "./register.js";

export type { Deal, Win } from "../client/index.js";
export type { ErrorDetail, MoveDetail, SolitaireEventMap } from "./events.js";
export type { Messages } from "./messages.js";
export { SolitaireTable };

declare global {
  interface HTMLElementTagNameMap {
    "solitaire-table": SolitaireTable;
  }
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

register();
