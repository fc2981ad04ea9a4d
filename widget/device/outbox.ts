import type { ApiError, Client, Win, WinSubmission } from "../../client/index.js";
import { codeOf, isFinal } from "./errors.js";
import type { Identity } from "./identity.js";
import { GUEST, ownedKey, ownerOf, withoutOwner } from "./owners.js";
import type { Store } from "./store.js";
import { isWaiting, type QueuedWin, readWin, readWins, winKey, winsOf } from "./wins.js";

/** Longer than a request may take. */
const CLAIM_MS = 12_000;
/** The table that won gets this long to send its win, before another does. */
const PRECEDENCE_MS = 1500;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

export type AccountEvent =
  | { type: "recorded"; win: Win }
  /** A win could not be sent at its first attempt. */
  | { type: "delayed" }
  | { type: "error"; error: unknown }
  /** Anything else that may show. */
  | { type: "changed" };

export interface OutboxParts {
  /** Each table on the page, with the wins that it will announce. */
  winners: ReadonlySet<ReadonlySet<string>>;
  store: Store;
  identity: Identity;
  api(): string | undefined;
  clientAs(secret: string): Client;
  maySend(): boolean;
  mayRelease(heldBy: string): boolean;
  emit(event: AccountEvent): void;
}

/** Keeps wins, and sends them one at a time until the server has answered. It outlives its table. */
export class Outbox {
  /** The wins that were made at this table, by their keys without an owner. */
  readonly won = new Set<string>();
  readonly #parts: OutboxParts;
  readonly #announced = new Set<string>();
  #isSending = false;
  #failures = 0;
  #pausedUntil = 0;
  /** When this table may send the wins of others. */
  #othersFrom: number | null = null;
  #cancelTimer?: () => void;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
  }

  /** Keeps a win as it was won. One that is known already stays as it is. */
  add(submission: WinSubmission, heldBy?: string): void {
    const { store, identity } = this.#parts;
    const api = this.#parts.api();
    if (!api) return;
    const owner = identity.player.id;
    const key = winKey(api, submission, owner);
    const known = readWin(store, key);
    if (!known?.win) this.won.add(withoutOwner(key));
    if (!known) {
      const player = heldBy ? undefined : identity.secretOf(owner);
      store.write<QueuedWin>(key, { submission, owner, player, heldBy });
    }
    this.send();
  }

  /** Tries again at once, since the network may be back. */
  wake(): void {
    this.#pausedUntil = 0;
    this.#othersFrom = null;
    this.send();
  }

  /** Announces this table's wins that have been recorded, whoever sent them, and sends the next that is due. */
  send(): void {
    const { store, identity, maySend } = this.#parts;
    for (const key of this.won) this.#announce(ownedKey(key, identity.player.id));
    if (this.#isSending) return;
    this.#cancelTimer?.();
    const api = this.#parts.api();
    if (!api || !maySend()) return;

    const now = store.clock.now();
    const [next] = this.#sendable(api)
      .map(([key, queued]) => ({ key, wait: this.#dueAt(key, queued, now) - now }))
      .sort((a, b) => a.wait - b.wait);
    if (!next) this.#othersFrom = null;
    else if (next.wait <= 0) void this.#attempt(next.key);
    else this.#cancelTimer = store.clock.after(Math.min(next.wait, LONGEST_PAUSE_MS), () => this.send());
  }

  #sendable(api: string): [string, QueuedWin][] {
    const { store, identity, mayRelease } = this.#parts;
    return readWins(store, winsOf(api)).filter(([key, queued]) => {
      if (!isWaiting(queued)) return false;
      if (queued.heldBy && !mayRelease(queued.heldBy)) return false;
      return queued.player || ownerOf(key) === identity.player.id || identity.secretOf(ownerOf(key));
    });
  }

  #dueAt(key: string, { notBefore }: QueuedWin, now: number): number {
    this.#othersFrom ??= now + PRECEDENCE_MS;
    const turn = this.won.has(withoutOwner(key)) ? 0 : this.#othersFrom;
    return Math.max(Number(notBefore) || 0, this.#pausedUntil, turn);
  }

  async #attempt(key: string): Promise<void> {
    const { store, identity } = this.#parts;
    const queued = readWin(store, key) as QueuedWin;
    const player = queued.player ?? identity.secretOf(ownerOf(key));
    this.#isSending = true;
    if (player) {
      const notBefore = store.clock.now() + CLAIM_MS;
      store.write<QueuedWin>(key, { ...queued, player, heldBy: undefined, notBefore });
      await this.#deliver(key, queued, player).catch((error) => this.#fail(key, player, error));
    } else {
      await identity.signIn();
      if (!identity.secretOf(ownerOf(key))) this.#pause();
    }
    this.#isSending = false;
    this.send();
    this.#parts.emit({ type: "changed" });
  }

  async #deliver(key: string, { submission }: QueuedWin, player: string): Promise<void> {
    const { winners, identity } = this.#parts;
    const win = await this.#parts.clientAs(player).submitWin(submission);
    const spent = { ...submission, receipt: undefined, formerPlayer: undefined };
    const isCurrent = this.#update(key, player, { submission: spent, win, problem: undefined });
    this.#failures = 0;
    if (!isCurrent || ownerOf(key) !== identity.player.id) return;
    const isClaimed = [...winners].some((won) => won.has(withoutOwner(key)));
    if (this.won.has(withoutOwner(key)) || (winners.has(this.won) && !isClaimed)) this.#announce(key);
  }

  #fail(key: string, player: string, error: unknown): void {
    const { store, identity } = this.#parts;
    const { retryAfter, problem, message } = error as Partial<ApiError>;
    const queued = readWin(store, key);
    if (!queued || !isWaiting(queued)) return;
    const change: Partial<QueuedWin> = { problem: codeOf(error) };
    if (change.problem === "unauthorized" && ownerOf(key) !== GUEST) {
      // The win waits for its player's next sign-in.
      identity.expire(player);
      Object.assign(change, { player: undefined, delayed: true });
    } else if (isFinal(error)) {
      change.refusal = message;
    } else {
      const submission = { ...queued.submission, receipt: problem?.receipt ?? queued.submission.receipt };
      const notBefore = store.clock.now() + (retryAfter ?? 0) * 1000;
      Object.assign(change, { submission, notBefore, delayed: true });
    }
    if (change.delayed) this.#pause();
    this.#update(key, player, change);
    if (change.delayed && !queued.delayed) this.#parts.emit({ type: "delayed" });
    this.#parts.emit({ type: "error", error });
  }

  /** Returns false if the win has passed to another player while it was on its way. */
  #update(key: string, player: string, change: Partial<QueuedWin>): boolean {
    const { store } = this.#parts;
    const queued = readWin(store, key);
    if (queued?.player !== player) return false;
    const updated = { ...queued, notBefore: undefined, ...change };
    if (!isWaiting(updated) && ownerOf(key) !== GUEST) updated.player = undefined;
    store.write(key, updated);
    return true;
  }

  #pause(): void {
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#pausedUntil = this.#parts.store.clock.now() + pause;
  }

  /** Once in all tabs, since a host may give a prize for each. */
  #announce(key: string): void {
    const { store, emit } = this.#parts;
    const queued = readWin(store, key);
    if (!queued?.win || queued.isAnnounced || this.#announced.has(queued.win.id)) return;
    this.#announced.add(queued.win.id);
    store.write<QueuedWin>(key, { ...queued, isAnnounced: true });
    emit({ type: "recorded", win: queued.win });
  }
}
