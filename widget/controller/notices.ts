import type { Move } from "../../engine/index.js";
import type { Notice } from "../view/state.js";

/** A notice that is put into words when it is shown, so that it follows a change of language or of progress. */
export type Wording = () => Notice;

/** A notice about a state of affairs. Its id stays the same for as long as that does. */
export interface Situation extends Notice {
  id: string;
}

/** A few sentences are all that a listener can use, however many moves were made at once. */
const MOST_MESSAGES = 3;

const LASTING = ["end", "finish", "failure"];

/** What the table has to tell: the notice that shows, and the text of the live region. */
export class Notices {
  /** What has just happened. It gives way to the next thing that does. */
  passing: Wording | null = null;
  /** Legal moves to point out, for as long as the passing notice shows. */
  shownMoves: readonly Move[] = [];
  /** The move to set against those. */
  playedMove: Move | null = null;
  /** The ids of the situations that the visitor has closed, or played past. */
  readonly dismissed = new Set<string>();
  readonly #onChange: () => void;
  readonly #queue = new Map<string, string | (() => string)>();
  #spoken = "";
  #announced: unknown = null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Shows and speaks a notice, or takes it away. */
  show(wording: Wording | null, shownMoves: readonly Move[] = [], playedMove: Move | null = null): void {
    this.passing = wording;
    this.shownMoves = shownMoves;
    this.playedMove = playedMove;
    this.#onChange();
  }

  /** A move dismisses the notice that it was made under, unless that is about the end of the game. */
  playPast(): void {
    // A warning about the deal is for those who have yet to begin.
    this.dismissed.add("status");
    const id = this.#announced;
    if (typeof id === "string" && !LASTING.includes(id)) this.dismissed.add(id);
  }

  /** Speaks to screen readers alone. It replaces what has yet to be said on the same topic. */
  say(message: string | (() => string), topic = String(message)): void {
    this.#queue.set(topic, message);
    this.#onChange();
  }

  /** Speaks the notice that is about to show, with its buttons, unless it is the one that showed last. */
  announce(identity: unknown, notice: Notice | null, buttons: (labels: string[]) => string): void {
    if (identity === this.#announced) return;
    this.#announced = identity;
    if (!notice) return;
    const { message, actions = [] } = notice;
    const labels = actions.map(({ label }) => label);
    this.#queue.set(message, labels.length > 0 ? `${message} ${buttons(labels)}` : message);
  }

  /** The notice that shows is spoken again with the next news, which would otherwise cut it short. */
  announceAgain(): void {
    this.#announced = null;
  }

  /** What was said since the last rendering, or else the text as it was. */
  readAloud(): string {
    const messages = [...this.#queue.values()].slice(-MOST_MESSAGES);
    const news = messages.map((message) => (typeof message === "string" ? message : message())).join(" ");
    this.#queue.clear();
    // A region is read out only when it changes, and the same refusal may come twice.
    if (news) this.#spoken = news === this.#spoken ? `${news}\u00a0` : news;
    return this.#spoken;
  }
}
