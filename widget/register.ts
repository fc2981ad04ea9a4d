import { SolitaireTable } from "./element.js";

/** A page may load the script twice, and a server that renders pages may have no registry. */
export function register(): void {
  if (globalThis.customElements && !customElements.get("solitaire-table")) {
    customElements.define("solitaire-table", SolitaireTable);
  }
}
