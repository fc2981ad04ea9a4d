// The entry of the Worker's /widget.js. The default must be set before the page's tables are upgraded.
import { html, nothing } from "lit";
import { SolitaireTable } from "./element.js";
import { register } from "./register.js";
import { SolitaireStandings } from "./standings/element.js";

SolitaireTable.defaultApi = new URL(".", import.meta.url).href.slice(0, -1);
SolitaireStandings.defaultApi = SolitaireTable.defaultApi;
Object.assign(globalThis, { [Symbol.for("daily-solitaire.lit")]: { html, nothing } });
register();

export { SolitaireStandings, SolitaireTable };
