import { SolitaireTable } from "./element.js";
import { SolitaireStandings } from "./standings/element.js";

/** A page may load the script twice, and a server that renders pages may have no registry. */
function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

export function register(): void {
  define("solitaire-table", SolitaireTable);
  define("solitaire-standings", SolitaireStandings);
}
