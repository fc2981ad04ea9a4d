import type { Win, WinSubmission } from "../../client/index.js";
import { isSecret } from "./player.js";
import type { Store } from "./store.js";

/** A win on its way to the server. It stays after the answer, so that it is not sent again. */
export interface Parcel {
  submission: WinSubmission;
  player: string;
  /** No table in any tab sends it before this time: one is sending it, or the server asked for a pause. */
  notBefore?: number;
  /** Whether an attempt has failed. */
  delayed?: boolean;
  win?: Win;
  /** The server's reason, if it will never take this win. */
  refusal?: string;
}

/** What the keys of one API's parcels start with. */
export const outboxOf = (api: string): string => `win:${api} `;

export function readParcel(store: Store, key: string): Parcel | null {
  const parcel = store.read<Parcel>(key);
  return parcel.submission && isSecret(parcel.player) ? (parcel as Parcel) : null;
}

/** The keys, from some start, of the parcels that no server has answered for. */
export function waitingKeys(store: Store, start: string): string[] {
  return store.keys(start).filter((key) => {
    const parcel = readParcel(store, key);
    return parcel && !parcel.win && !parcel.refusal;
  });
}
