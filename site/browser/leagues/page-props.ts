import type { Reader } from "../../reader.js";

/** What each of the leagues' pages is drawn from. */
export interface PageProps {
  reader: Reader;
  /** The league's id, on a page about one. */
  id: string;
  /** The device's player. Null until they first win, join or make a league. */
  secret: string | null;
  /** Rises whenever the server may have something new to say. */
  news: number;
}
