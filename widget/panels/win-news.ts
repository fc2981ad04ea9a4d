import type { Player, Win } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import { codeOf } from "../device/errors.js";
import { timeZone } from "../device/network.js";
import { Remote } from "../device/remote.js";

type Parts = Pick<TableContext, "model" | "requestRender">;

/** Ranks change and wins are removed, so an answer older than this is asked for again. */
const FRESH_MS = 5000;

/** What the server says now of the win on the table, and of its player. The win stands without it. */
export class WinNews {
  readonly win: Remote<Win>;
  readonly player: Remote<Player>;
  readonly #table: Parts;

  constructor(table: Parts) {
    this.#table = table;
    this.win = new Remote(table.requestRender);
    this.player = new Remote(table.requestRender);
  }

  get isRemoved(): boolean {
    return Boolean(this.win.error) && ["unknown-win", "win-removed"].includes(codeOf(this.win.error));
  }

  /** Null until the server has confirmed it. */
  get currentWin(): Win | null {
    const { win } = this.#table.model.delivery ?? {};
    return win && win.id === this.win.value?.id ? this.win.value : null;
  }

  update(): void {
    const { account, delivery } = this.#table.model;
    const { win, savedAt = 0 } = delivery ?? {};
    if (!win) return;
    const { client, secret } = account;
    const question = `${secret} ${win.id}`;
    const isFresh = Date.now() - savedAt < FRESH_MS;
    this.win.follow(question, async () => (isFresh ? win : client.win(win.id)));
    if (secret) this.player.follow(question, () => client.me({ tz: timeZone() }));
  }
}
