import { html } from "lit";
import type { Game, Move } from "../../engine/index.js";
import { describeOutcome } from "../games/describe.js";
import type { Replay } from "../overlays.js";
import type { Session } from "../state/session.js";
import type { Table } from "../table.js";
import { tool } from "../view/controls.js";
import { CLOSE_ICON } from "./dialog.js";
import { wordsOf } from "./text.js";

const STEP_MS = 600;
const ICONS = {
  back: "M6 5v14M18 5l-9 7 9 7z",
  forward: "M18 5v14M6 5l9 7-9 7z",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
};

/** Steps through a log on a game of its own. */
export class Playback implements Replay {
  game: Game;
  private timer: ReturnType<typeof setInterval> | null = null;

  constructor(
    private readonly table: Table,
    private readonly session: Session,
    private readonly moves: readonly Move[],
  ) {
    this.game = session.gameAfter([]);
    table.say(wordsOf(table).replay);
  }

  pause(): void {
    if (this.timer !== null) clearInterval(this.timer);
    this.timer = null;
    this.table.changed();
  }

  render(): unknown {
    const words = wordsOf(this.table);
    const at = this.game.moves.length;
    const last = this.moves.length;
    const scrub = (event: Event): void => this.seek((event.target as HTMLInputElement).valueAsNumber);
    const isPlaying = this.timer !== null;
    const toggle = {
      label: isPlaying ? words.pause : words.run,
      run: () => (isPlaying ? this.pause() : this.play()),
    };
    return html`
      ${tool(ICONS.back, { label: words.back, run: () => this.seek(at - 1) }, at > 0)}
      ${tool(isPlaying ? ICONS.pause : ICONS.play, toggle, last > 0)}
      ${tool(ICONS.forward, { label: words.forward, run: () => this.seek(at + 1) }, at < last)}
      <input type="range" aria-label=${words.position} max=${last} .value=${String(at)} @input=${scrub}>
      ${tool(CLOSE_ICON, { label: words.close, run: () => this.table.overlays.close() })}`;
  }

  private play(): void {
    if (this.game.moves.length === this.moves.length) this.show(0);
    this.timer = setInterval(() => {
      this.show(this.game.moves.length + 1);
      if (this.game.moves.length === this.moves.length) this.pause();
    }, STEP_MS);
    this.table.changed();
  }

  /** Only the visitor's own steps are spoken: at full speed, speech could not keep up. */
  private seek(count: number): void {
    const { text } = this.table;
    const before = this.game;
    this.pause();
    this.show(count);
    this.table.say(
      count === before.moves.length + 1 ? describeOutcome(text, before, this.game) : text.atMove(count),
    );
  }

  private show(count: number): void {
    this.game = this.session.gameAfter(this.moves.slice(0, count));
    this.table.changed();
  }
}
