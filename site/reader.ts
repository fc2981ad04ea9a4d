import type { Link } from "./paths.js";
import type { Text } from "./text/formats.js";

/** What it takes to write for a visitor, in the Worker and in the browser alike. */
export interface Reader {
  text: Text;
  /** Keeps a language that the visitor has chosen. */
  link: Link;
}
