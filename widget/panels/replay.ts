import { html } from "lit";
import type { Game, Move } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Replay } from "../controller/overlays.js";
import { describeOutcome } from "../games/index.js";
import type { Playthrough } from "../model/playthrough.js";
import { ICONS, tool } from "../view/controls.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "texts" | "notices" | "overlays" | "requestRender">;

const STEP_MS = 600;
const PLAYER_ICONS = {
  back: "M6 5v14M18 5l-9 7 9 7z",
  forward: "M18 5v14M6 5l9 7-9 7z",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
};

/** Steps through a log on a game of its own. */
export class Playback implements Replay {
  game: Game;
  readonly #table: Parts;
  readonly #playthrough: Playthrough;
  readonly #moves: readonly Move[];
  #timer: ReturnType<typeof setInterval> | null = null;

  constructor(table: Parts, playthrough: Playthrough, moves: readonly Move[]) {
    this.#table = table;
    this.#playthrough = playthrough;
    this.#moves = moves;
    this.game = playthrough.gameAfter([]);
    table.notices.say(wordsOf(table).replay);
  }

  pause(): void {
    if (this.#timer !== null) clearInterval(this.#timer);
    this.#timer = null;
    this.#table.requestRender();
  }

  render(): unknown {
    const words = wordsOf(this.#table);
    const at = this.game.moves.length;
    const last = this.#moves.length;
    const scrub = (event: Event): void => this.#seek((event.target as HTMLInputElement).valueAsNumber);
    const toggle =
      this.#timer === null
        ? { icon: PLAYER_ICONS.play, label: words.run, run: () => this.#play() }
        : { icon: PLAYER_ICONS.pause, label: words.pause, run: () => this.pause() };
    return html`
      ${tool(PLAYER_ICONS.back, { label: words.back, run: () => this.#seek(at - 1) }, at > 0)}
      ${tool(toggle.icon, toggle, last > 0)}
      ${tool(PLAYER_ICONS.forward, { label: words.forward, run: () => this.#seek(at + 1) }, at < last)}
      <input type="range" aria-label=${words.position} max=${last} .value=${String(at)} @input=${scrub}>
      ${tool(ICONS.close, { label: words.close, run: () => this.#table.overlays.close() })}`;
  }

  #play(): void {
    if (this.game.moves.length === this.#moves.length) this.#show(0);
    this.#timer = setInterval(() => {
      this.#show(this.game.moves.length + 1);
      if (this.game.moves.length === this.#moves.length) this.pause();
    }, STEP_MS);
    this.#table.requestRender();
  }

  /** Only the visitor's own steps are spoken: at full speed, speech could not keep up. */
  #seek(count: number): void {
    const text = wordsOf(this.#table);
    const before = this.game;
    this.pause();
    this.#show(count);
    this.#table.notices.say(
      count === before.moves.length + 1 ? describeOutcome(text, before, this.game) : text.atMove(count),
    );
  }

  #show(count: number): void {
    this.game = this.#playthrough.gameAfter(this.#moves.slice(0, count));
    this.#table.requestRender();
  }
}
