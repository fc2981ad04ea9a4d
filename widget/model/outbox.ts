import type { Win, WinSubmission } from "../../client/index.js";
import { importer } from "./import-again.js";
import { ownedKey, withoutOwner } from "./owners.js";
import type { Sender, SenderParts } from "./sender.js";
import { isWaiting, type QueuedWin, readWin, readWins, winKey, winsOf } from "./wins.js";

const RETRY_MS = 15_000;

export const loadSender = importer(() => import("./sender.js"));

type Parts = Omit<SenderParts, "won" | "announce" | "onAttempt">;

/** Keeps wins until the server has answered for them. It goes on even when its table has left the page. */
export class Outbox {
  /** The wins that were made at this table, by their keys without an owner. */
  readonly won = new Set<string>();
  /** Whether the code that sends wins has failed to load. */
  isStranded = false;
  readonly #parts: Parts;
  readonly #announced = new Set<string>();
  #sender?: Sender;
  #isLoading = false;
  #cancelRetry?: () => void;

  constructor(parts: Parts) {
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
    this.#sender?.wake();
    this.send();
  }

  /** Announces this table's wins that have been recorded, whoever sent them, and sends what is due. */
  send(): void {
    const { store, identity, api, maySend } = this.#parts;
    for (const key of this.won) {
      const win = readWin(store, ownedKey(key, identity.player.id))?.win;
      if (win) this.#announce(win);
    }
    if (this.#sender) this.#sender.send();
    else if (maySend() && readWins(store, winsOf(api() ?? "")).some(([, queued]) => isWaiting(queued))) {
      void this.#load();
    }
  }

  async #load(): Promise<void> {
    if (this.#isLoading) return;
    const { store, emit } = this.#parts;
    const onAttempt = (): void => {
      this.send();
      emit({ type: "changed" });
    };
    this.#isLoading = true;
    this.#cancelRetry?.();
    const part = await loadSender().catch(() => null);
    this.#isLoading = false;
    this.isStranded = !part;
    if (part) {
      const announce = (win: Win): void => this.#announce(win);
      this.#sender = new part.Sender({ ...this.#parts, won: this.won, announce, onAttempt });
      this.send();
    } else {
      this.#cancelRetry = store.clock.after(RETRY_MS, () => this.send());
    }
    emit({ type: "changed" });
  }

  #announce(win: Win): void {
    if (this.#announced.has(win.id)) return;
    this.#announced.add(win.id);
    this.#parts.emit({ type: "recorded", win });
  }
}
