import type { Win, WinSubmission } from "../../client/index.js";
import type { Device } from "./device.js";
import { ownedKey, withoutOwner } from "./owners.js";
import type { Sender, SenderParts } from "./sender.js";
import { isWaiting, type QueuedWin, readWin, readWins, winKey, winsOf } from "./wins.js";

type Parts = Omit<SenderParts, "won" | "announce" | "onAttempt"> & Pick<Device, "upkeep">;

/** Keeps wins until the server has answered for them. It goes on even when its table has left the page. */
export class Outbox {
  /** The wins that were made at this table, by their keys without an owner. */
  readonly won = new Set<string>();
  readonly #parts: Parts;
  readonly #announced = new Set<string>();
  #sender?: Sender;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Whether the code that sends wins cannot be loaded. */
  get isStranded(): boolean {
    return this.#parts.upkeep.isMissing;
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
    const hasWork = (): boolean =>
      readWins(store, winsOf(api() ?? "")).some(([, queued]) => isWaiting(queued));
    if (this.#sender || (maySend() && hasWork())) this.#parts.upkeep.use(this.#sendDue);
  }

  readonly #sendDue = (upkeep: { Sender: typeof Sender }): void => {
    this.#sender ??= new upkeep.Sender({
      ...this.#parts,
      won: this.won,
      announce: (win) => this.#announce(win),
      onAttempt: () => {
        this.send();
        this.#parts.emit({ type: "changed" });
      },
    });
    this.#sender.send();
  };

  #announce(win: Win): void {
    if (this.#announced.has(win.id)) return;
    this.#announced.add(win.id);
    this.#parts.emit({ type: "recorded", win });
  }
}
