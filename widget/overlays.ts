import type { Game, Move } from "../engine/index.js";
import { TableError } from "./events.js";
import type { Question } from "./help/index.js";
import type { PanelName } from "./panels/index.js";
import type { Parts } from "./parts.js";
import type { Table } from "./table.js";
import { prefersStillness } from "./view/motion.js";

export interface Panel {
  render(): unknown;
}

/** Takes over the board and the toolbar. */
export interface Replay extends Panel {
  game: Game;
  pause(): void;
}

/** How long the winning cards have the stage before the results cover them. */
const CELEBRATION_MS = 1600;

/** What the lazy parts lay over the game: a panel, a replay, or the solver's word. */
export class Overlays {
  panel: Panel | null = null;
  replay: Replay | null = null;
  private celebration?: ReturnType<typeof setTimeout>;

  constructor(private readonly table: Table) {}

  async show(name: PanelName): Promise<void> {
    (await this.load("panels", () => this.show(name)))?.openPanel(this.table, name);
  }

  /** Shows legal moves on the table's deal, without touching the visitor's game. */
  async watch(moves: readonly Move[]): Promise<boolean> {
    const { session } = this.table;
    const panels = await this.load("panels", () => this.watch(moves));
    return panels?.openReplay(this.table, session, moves) ?? false;
  }

  /** Asks the solver. A hint resolves to its move. */
  async ask(question: Question): Promise<Move | null> {
    const { table } = this;
    if (table.host.noHints || !table.session) return null;
    this.close();
    const signal = table.newWork();
    const help = await this.load("help", () => this.ask(question));
    return help && !signal.aborted ? help.answer(table, question, signal) : null;
  }

  close(): void {
    clearTimeout(this.celebration);
    this.replay?.pause();
    this.panel = this.replay = null;
    this.table.syncClock();
  }

  /** Opens the results in a moment, unless something else happens first. */
  celebrate(): void {
    this.celebration = setTimeout(() => this.show("results"), prefersStillness() ? 0 : CELEBRATION_MS);
  }

  private async load<Name extends keyof Parts>(
    name: Name,
    retry: () => unknown,
  ): Promise<Parts[Name] | null> {
    const { table } = this;
    try {
      return await table.loader.fetch(name);
    } catch (error) {
      table.notify((text) => ({
        message: [...this.winNews(), text.partMissing].join(" "),
        actions: [{ label: text.retry, run: retry }],
      }));
      table.report(new TableError("part-failed", `The table's ${name} could not be loaded. ${error}`));
      return null;
    }
  }

  /** What the results would have said first. */
  private winNews(): string[] {
    const { playable: game, text, recorder } = this.table;
    if (game?.result !== "won") return [];
    const { parcel } = recorder;
    return [
      text.won(game.moves.length),
      parcel ? (parcel.refusal ?? (parcel.win ? text.recorded : text.kept)) : "",
    ];
  }
}
