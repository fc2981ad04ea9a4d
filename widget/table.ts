import type { CSSResult } from "lit";
import type { DealSummary } from "../client/index.js";
import { formatMove, type Game, type Move, REDEAL, type Variant } from "../engine/index.js";
import { Dealer } from "./dealer.js";
import { errorDetail, type MoveDetail, type SolitaireDetails } from "./events.js";
import { describeMove, describeOutcome } from "./games/describe.js";
import { mustRedeal, type Refusal } from "./games/index.js";
import { Loader } from "./loader.js";
import { standingNotice, type Wording } from "./notices.js";
import { Overlays } from "./overlays.js";
import { Recorder } from "./recorder.js";
import { Speaker } from "./speaker.js";
import { Clock } from "./state/clock.js";
import type { Attribute } from "./state/request.js";
import { Session } from "./state/session.js";
import { Store } from "./state/store.js";
import { en, type Text } from "./text/en.js";

/** The element, as far as the table needs it. */
export interface TableHost extends HTMLElement {
  variant: Attribute;
  deal: Attribute;
  seed: Attribute;
  theme?: string;
  noHints: boolean;
  noPicker: boolean;
  noLeaderboard: boolean;
  noRecord: boolean;
  noStorage: boolean;
  requestUpdate(): void;
  addStyles(styles: CSSResult): void;
}

export interface Preferences {
  fourColour: boolean;
  tapSelects: boolean;
}

/** The controller. Every gesture and method call becomes a change to the session's moves here. */
export class Table {
  readonly store = new Store(() => !this.host.noStorage);
  readonly dealer = new Dealer(this);
  readonly recorder = new Recorder(this);
  readonly overlays = new Overlays(this);
  readonly loader = new Loader(this);
  readonly speaker = new Speaker();
  text: Text = en;
  preferences: Preferences = { fourColour: false, tapSelects: false };
  session: Session | null = null;
  /** What has just happened. It gives way to the next thing that does. */
  notice: Wording | null = null;
  /** A legal move to point out, for as long as the notice shows. */
  shownMove: Move | null = null;
  private work = new AbortController();
  private hasRoom = false;

  constructor(readonly host: TableHost) {}

  get variant(): Variant {
    return this.session?.deal.variant ?? this.dealer.variant;
  }

  /** The game to draw: a replay's, or else the visitor's. */
  get game(): Game | undefined {
    return (this.overlays.replay ?? this.session)?.game;
  }

  /** The visitor's game, unless a replay hides it. */
  get playable(): Game | undefined {
    return this.overlays.replay ? undefined : this.session?.game;
  }

  changed(): void {
    this.host.requestUpdate();
  }

  /** Puts a deal on the table, with its saved game. For the deal already there, it only takes the new details. */
  seat(deal: DealSummary | null): void {
    const { session } = this;
    if (deal && session?.deal.seed === deal.seed && session.deal.variant === deal.variant) {
      session.deal = deal;
      this.notify(null);
      return;
    }
    session?.saveTime();
    this.session = deal && new Session(deal, this.store);
    this.clearDesk();
    this.recorder.sync();
    if (this.session?.game.moves.length) this.loader.prefetch();
  }

  /** Plays a move, or says why not. */
  play(move: Move): boolean {
    const { session, playable } = this;
    if (!session || !playable) return false;
    const before = playable.copy();
    const reason = session.play(move);
    if (reason) this.refuse(reason);
    else this.commit(describeOutcome(this.text, before, session.game), true);
    return !reason;
  }

  /** Deals or redeals. A redeal that brings no move is followed by the next, since there is no choice. */
  useStock(): void {
    if (!this.play(REDEAL)) return;
    let count = 1;
    while (this.playable && mustRedeal(this.playable) && this.play(REDEAL)) count++;
    if (count > 1 && this.playable?.result === "unfinished") {
      this.notify((text) => ({ message: text.redealt(count) }));
    }
  }

  /** Takes back a move, or a string of redeals as one. */
  undo(): void {
    const moves = this.playable?.moves ?? [];
    const lastOther = moves.findLastIndex((move) => move.kind !== "redeal");
    this.rewind(Math.min(lastOther + 1, moves.length - 1));
  }

  redo(): void {
    const next = this.session?.future[0];
    if (next?.kind === "redeal") this.useStock();
    else if (next) this.play(next);
  }

  restart(): void {
    if (this.session) this.session.clock = new Clock();
    this.rewind(0);
  }

  /** Goes back to the position after `count` moves, from where redo leads forward again. */
  rewind(count: number): boolean {
    const { session } = this;
    if (!session || count < 0 || count >= session.game.moves.length) return false;
    session.rewind(count);
    this.commit(this.text.atMove(count));
    return true;
  }

  /** Saves, announces and reports a change to the session's moves. */
  commit(outcome: string, isMove = false): void {
    const { game } = this.session as Session;
    const last = game.moves.at(-1);
    const detail: MoveDetail = {
      move: last ? formatMove(last) : null,
      moves: game.log,
      moveCount: game.moves.length,
      score: game.score,
    };
    const { result } = game;
    this.clearDesk();
    this.save();
    this.say(`${outcome} ${standingNotice(this)?.message ?? ""}`);
    this.recorder.record();
    this.loader.prefetch();
    if (result === "won") this.overlays.celebrate();
    if (isMove) this.emit("solitaire-move", detail);
    this.emit("solitaire-change", detail);
    if (result !== "unfinished") this.emit(result === "won" ? "solitaire-win" : "solitaire-lose", detail);
  }

  save(): void {
    this.session?.save();
    this.dealer.bookmark();
  }

  /** Writes down what storage was not allowed to hold before, and takes up the player's preferences. */
  syncStorage(): void {
    this.store.persist();
    const { fourColour, tapSelects } = {
      ...this.preferences,
      ...this.store.read<Preferences>("preferences"),
    };
    this.preferences = { fourColour: fourColour === true, tapSelects: tapSelects === true };
  }

  refuse(refusal: Refusal): void {
    const game = this.playable;
    if (!game) return;
    if (refusal === "game-over" || refusal === "log-full") {
      // The standing notice says the same, and offers a way on.
      this.notify(null);
      this.say(this.text.refusals[refusal]);
      return;
    }
    const move = refusal === "moves-remain" ? game.legalMoves()[0] : null;
    this.notify(
      (text) => ({ message: `${text.refusals[refusal]} ${move ? describeMove(text, game, move) : ""}` }),
      move,
    );
  }

  /** Shows and speaks a notice, or takes it away. */
  notify(notice: Wording | null, shownMove: Move | null = null): void {
    this.notice = notice;
    this.shownMove = shownMove;
    if (notice) this.say(notice(this.text).message);
    this.changed();
  }

  /** Speaks to screen readers alone. */
  say(message: string): void {
    this.speaker.say(message);
    this.changed();
  }

  /** Pauses or resumes the clock: it runs from the first move to the last, while the table can be seen. */
  syncClock(hasRoom = this.hasRoom): void {
    const { session, playable: game } = this;
    this.hasRoom = hasRoom;
    this.changed();
    if (!session) return;
    const isSeen = hasRoom && this.host.isConnected && !document.hidden;
    const wasRunning = session.clock.running;
    session.clock.running = isSeen && game?.result === "unfinished" && game.moves.length > 0;
    if (wasRunning && !isSeen) session.saveTime();
  }

  /** Ends the solver's work so far, and gives a signal for the next. A change of position ends that too. */
  newWork(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    return this.work.signal;
  }

  emit<Name extends keyof SolitaireDetails>(name: Name, detail: SolitaireDetails[Name]): void {
    this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  report(error: unknown): void {
    this.emit("solitaire-error", errorDetail(error));
  }

  /** Drops all that belonged to the position before. */
  clearDesk(): void {
    this.newWork();
    this.overlays.close();
    this.notify(null);
  }
}
