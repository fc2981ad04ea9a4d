import type { Win, WinSubmission } from "../../client/index.js";
import { ownedKey } from "./owners.js";
import { isSecret } from "./secrets.js";
import type { Store, Unchecked } from "./store.js";

/** A win as it was won, on its way to the server. It stays after the answer, so that it is not sent again. */
export interface QueuedWin {
  submission: WinSubmission;
  /** Absent from the oldest records, which only `player` tells apart. */
  owner?: string;
  /** The secret to send it with. Only the guest's stays after the answer. */
  player?: string;
  /** The table that may not send it yet: its attributes and its page. */
  heldBy?: string;
  /** No table in any tab sends it before this time: one is sending it, or the server asked for a pause. */
  notBefore?: number;
  /** Whether an attempt has failed. */
  delayed?: boolean;
  /** The code of the last failure. */
  problem?: string;
  win?: Win;
  /** Whether a table has told its host of the answer. */
  isAnnounced?: boolean;
  /** The server's reason, if it will never take this win. */
  refusal?: string;
  /** When the record was last written. */
  savedAt?: number;
}

/** What the keys of one Worker's wins start with. */
export const winsOf = (api: string): string => `win:${api} `;

export const winKey = (api: string, { variant, seed, moves }: WinSubmission, owner: string): string =>
  ownedKey(`${winsOf(api)}${variant} ${seed} ${moves}`, owner);

export function readWin(store: Store, key: string): QueuedWin | null {
  const queued = store.read<QueuedWin>(key) as QueuedWin;
  const isSound = typeof queued.submission?.moves === "string" && (!queued.player || isSecret(queued.player));
  return isSound ? queued : null;
}

export const isWaiting = ({ win, refusal }: QueuedWin): boolean => !win && !refusal;

export function readWins(store: Store, start: string): [key: string, queued: QueuedWin][] {
  return store.keys(start).flatMap((key) => {
    const queued = readWin(store, key);
    return queued ? [[key, queued]] : [];
  });
}

/** Whichever copy has come further: answered, then addressed, then held. Of equals, the one that was won first. */
export function mergeWins(mine: Unchecked<QueuedWin>, theirs: Unchecked<QueuedWin>): object {
  const stage = ({ win, refusal, player, submission }: Unchecked<QueuedWin>): number =>
    win || refusal ? 3 : player ? 2 : submission ? 1 : 0;
  return stage(mine) > stage(theirs) ? mine : theirs;
}
