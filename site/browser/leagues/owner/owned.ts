import type { Client, League } from "../../../../client/index.js";
import type { Text } from "../../../text/formats.js";

/** What each section of the owner's page works with. */
export interface Owned {
  text: Text;
  league: League;
  /** It calls as the owner. */
  client: Client;
}

/** How the owner's time with a league has ended. */
export interface Ending {
  message: string;
  /** The new owner's, to be passed on. */
  secret?: string;
}
