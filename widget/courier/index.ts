import { ApiError, createClient } from "../../client/index.js";
import { type Parcel, readParcel } from "../state/outbox.js";
import { timeLimit } from "../state/request.js";
import type { Table } from "../table.js";

export { tidy } from "./tidy.js";

/** Longer than a request may take. */
const CLAIM_MS = 12_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

let failuresInARow = 0;

/** Sends the wins that are due, and has the table come back for the rest. */
export async function deliver(table: Table): Promise<void> {
  const { recorder, store, dealer } = table;
  const dueIn = (key: string): number => (readParcel(store, key)?.notBefore ?? 0) - Date.now();
  const due = recorder.waiting.filter((key) => !(dueIn(key) > 0));
  await Promise.all(due.map((key) => send(table, dealer.api as string, key)));
  if (recorder.waiting.length === 0) return;
  const soonest = Math.min(...recorder.waiting.map(dueIn));
  const pause = soonest > 0 ? soonest : FIRST_PAUSE_MS * 2 ** failuresInARow;
  recorder.retryAfter(Math.min(pause, LONGEST_PAUSE_MS));
}

async function send(table: Table, api: string, key: string): Promise<void> {
  const parcel = readParcel(table.store, key) as Parcel;
  const update = (change: Partial<Parcel>): void => {
    table.store.write(key, { ...parcel, ...change });
    table.changed();
  };
  update({ notBefore: Date.now() + CLAIM_MS });
  try {
    const win = await createClient(api, { player: parcel.player }).submitWin(parcel.submission, timeLimit());
    failuresInARow = 0;
    update({ win });
    table.say(table.text.recorded);
    table.emit("solitaire-record", win);
  } catch (error) {
    failuresInARow++;
    const pause = (error instanceof ApiError ? (error.retryAfter ?? 0) : 0) * 1000;
    update(isFinal(error) ? { refusal: error.message } : { delayed: true, notBefore: Date.now() + pause });
    if (!isFinal(error) && !parcel.delayed) table.say(table.text.kept);
    table.report(error);
  }
}

/** Only the API's own word ends the attempts: a 404 may also come from a proxy, or a hotel's login page. */
const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError &&
  error.problem !== null &&
  error.status < 500 &&
  ![408, 429].includes(error.status);
