import { ApiError, createClient, type Win, type WinSubmission } from "../../client/index.js";
import { isSecret } from "./player.js";
import { timeLimit } from "./request.js";
import type { Session } from "./session.js";
import type { Store } from "./store.js";

/** A win on its way to the server. It stays after the answer, so that it is not sent again. */
export interface Parcel {
  submission: WinSubmission;
  player: string;
  /** No table in any tab sends it before this time: one is sending it, or the server asked for a pause. */
  notBefore: number;
  /** Whether an attempt has failed. */
  delayed?: boolean;
  win?: Win;
  /** The server's reason, if it will never take this win. */
  refusal?: string;
}

export interface OutboxListener {
  recorded(win: Win): void;
  failed(error: unknown): void;
  changed(): void;
}

const CLAIM_MS = 12_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;
const ANSWERS_KEPT = 400;

/** Keeps wins until one API has answered for each, through reloads and outages. */
export class Outbox {
  private readonly prefix: string;
  private isOpen = false;
  private pause = FIRST_PAUSE_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly api: string,
    private readonly store: Store,
    private readonly listener: OutboxListener,
  ) {
    this.prefix = `win:${api} `;
  }

  /** The parcel of a session's game as it stands. */
  find(session: Session): Parcel | null {
    return this.read(this.keyOf(session));
  }

  add(session: Session, player: string): void {
    if (this.find(session)?.player === player) return;
    const { deal, game, assisted } = session;
    const submission = { variant: deal.variant, seed: deal.seed, moves: game.log, assisted };
    const answered = this.store.keys(this.prefix).filter((key) => !this.waiting(key));
    this.store.prune(answered, ANSWERS_KEPT);
    this.store.write(this.keyOf(session), { submission, player, notBefore: 0 } satisfies Parcel);
    this.flush();
  }

  /** Nothing is sent while the outbox is shut. */
  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.flush();
  }

  /** Sends what is due, and comes back for the rest. */
  flush(): void {
    clearTimeout(this.timer);
    if (!this.isOpen) return;
    let wait = Infinity;
    for (const key of this.store.keys(this.prefix)) {
      const parcel = this.waiting(key);
      if (!parcel) continue;
      if (parcel.notBefore > Date.now()) wait = Math.min(wait, parcel.notBefore - Date.now());
      else void this.send(key, parcel);
    }
    if (wait < Infinity) this.flushAfter(wait);
    this.listener.changed();
  }

  private async send(key: string, parcel: Parcel): Promise<void> {
    const update = (change: Partial<Parcel>): void => this.store.write(key, { ...parcel, ...change });
    update({ notBefore: Date.now() + CLAIM_MS });
    try {
      const win = await createClient(this.api, parcel).submitWin(parcel.submission, timeLimit());
      update({ win });
      this.pause = FIRST_PAUSE_MS;
      this.listener.recorded(win);
    } catch (error) {
      const pause = (error instanceof ApiError ? (error.retryAfter ?? 0) : 0) * 1000;
      update(isFinal(error) ? { refusal: error.message } : { delayed: true, notBefore: Date.now() + pause });
      this.flushAfter(pause || this.pause);
      this.pause = Math.min(this.pause * 2, LONGEST_PAUSE_MS);
      this.listener.failed(error);
    }
    this.listener.changed();
  }

  private flushAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), Math.min(milliseconds, LONGEST_PAUSE_MS));
  }

  private keyOf({ deal, game }: Session): string {
    return `${this.prefix}${deal.variant} ${deal.seed} ${game.log}`;
  }

  private read(key: string): Parcel | null {
    const parcel = this.store.read<Parcel>(key);
    return parcel.submission && isSecret(parcel.player) ? (parcel as Parcel) : null;
  }

  private waiting(key: string): Parcel | null {
    const parcel = this.read(key);
    return parcel?.win || parcel?.refusal ? null : parcel;
  }
}

/** Only the API's own word ends the attempts: a 404 may also come from a proxy, or a hotel's login page. */
const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError &&
  error.problem !== null &&
  error.status < 500 &&
  ![408, 429].includes(error.status);
