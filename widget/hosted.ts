// The entry of the Worker's /widget.js. The default must be set before the page's tables are upgraded.
import { SolitaireTable } from "./element.js";
import { register } from "./register.js";

SolitaireTable.defaultApi = new URL(".", import.meta.url).href.slice(0, -1);
register();

export { SolitaireTable };
