import { html, type TemplateResult } from "lit";
import { samePile } from "../../engine/index.js";
import type { Point, Room } from "../games/layout/geometry.js";
import { Hand, type HandCommands } from "../games/play/hand.js";
import type { Selection } from "../games/play/moves.js";
import { type Scene, sceneOf } from "../games/scene/scene.js";
import type { PointerSurface } from "../input/pointer.js";
import { renderArrows } from "./arrows.js";
import { CardLayer } from "./cards.js";
import { classes } from "./controls.js";
import { Lesson } from "./lesson.js";
import { prefersStillness } from "./motion.js";
import { Sounds } from "./sounds.js";
import { Spots } from "./spots.js";
import type { TableState } from "./state.js";

/** The distance between the corners of the probes, as the style sheet sets them. */
const PROBE_PX = 100;

/** The cards and their spots: it draws a scene, and knows which cards are being dragged. */
export class Felt implements PointerSurface {
  /** Null until there are both a game and room to show it. */
  scene: Scene | null = null;
  hand: Hand | null = null;
  room: Room = { width: 0, height: 0, line: 0 };
  /** The height that a lesson takes at the foot. */
  reserved = 0;
  readonly #cards = new CardLayer();
  readonly #sounds = new Sounds();
  readonly #spots = new Spots(
    () => this.hand,
    () => this.#commands.requestRender(),
  );
  readonly #lesson = new Lesson(() => this.#commands.requestRender());
  #probes: Element[] = [];
  #dragged: Selection | null = null;
  #state?: TableState;
  #log?: string;
  readonly #commands: HandCommands;

  constructor(commands: HandCommands) {
    this.#commands = commands;
  }

  get tapSelects(): boolean {
    return this.#state?.table?.tapSelects === true;
  }

  get isDragging(): boolean {
    return this.#dragged !== null;
  }

  get isMoving(): boolean {
    return this.#cards.isMoving;
  }

  /** Takes the size of the rendered felt, and of the lesson on it. */
  measure(element: HTMLElement, reserved: number): void {
    this.#probes = [...element.querySelectorAll(".probe")];
    const room = {
      width: element.clientWidth,
      height: element.clientHeight,
      line: this.#probes[0].clientHeight,
    };
    const isResized = JSON.stringify(room) !== JSON.stringify(this.room);
    this.room = room;
    this.reserved = reserved;
    // Cards glide into the room that a lesson leaves, but jump when it is the table that has changed.
    if (isResized && this.scene) this.#draw(false);
    this.#commands.requestRender();
  }

  render(state: TableState): TemplateResult {
    this.#follow(state);
    this.#draw(!prefersStillness());
    const { scene, room } = this;
    const { text } = state;
    const sizes =
      scene &&
      `--width:${scene.card.width}px;--height:${scene.card.height}px;--line:${room.line}px;--across:${room.width}px;--down:${room.height}px`;
    return html`<div class=${classes({ felt: true, dragging: this.#dragged, won: scene?.isWon })} part="felt"
      .style=${sizes ?? ""}>
      <i class="probe"></i><i class="probe"></i><i class="probe"></i>
      <div class="layer" role="group" aria-label=${text.board}>${this.#spots.render(scene?.spots ?? [], text)}</div>
      <div class="layer" aria-hidden="true">${this.#cards.element}${renderArrows(scene?.arrows ?? [])}</div>
      <div class="reserve">${this.#lesson.render(text)}</div>
    </div>`;
  }

  grab(selection: Selection | null): void {
    if (selection === this.#dragged) return;
    const cards = selection && this.scene?.cards.filter(({ pile }) => samePile(pile, selection.pile));
    this.#dragged = selection;
    this.#cards.hold(selection && cards ? cards.slice(-selection.count) : []);
    this.#commands.requestRender();
  }

  drag(offset: Point): void {
    this.#cards.drag(offset);
  }

  /** Where a pointer is on the felt. Three probes tell how the page has moved, scaled or turned it. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [origin, right, below] = this.#probes.map((probe) => probe.getBoundingClientRect());
    const axis = ({ x, y }: Point): number[] => [(x - origin.x) / PROBE_PX, (y - origin.y) / PROBE_PX];
    const toScreen = new DOMMatrix([...axis(right), ...axis(below), origin.x, origin.y]);
    return toScreen.inverse().transformPoint({ x: clientX, y: clientY });
  }

  /** A hand lasts for one position, so nothing that was taken up outlives a move or an undo. */
  #follow(state: TableState): void {
    const play = state.table;
    const log = play?.game.log;
    const isActive = play?.isPlayable && !state.panel;
    const isNewDeal = play?.deal !== this.#state?.table?.deal;
    const isNewPosition = isNewDeal || log !== this.#log;
    if (isNewDeal) this.#cards.clear();
    if (!isActive || !this.hand || isNewPosition) {
      this.hand = isActive ? new Hand(play.game, this.#commands) : null;
      this.#dragged = null;
      this.#cards.hold([]);
    }
    if (play && isNewPosition) this.#sounds.follow(play.game, play.sounds && !isNewDeal);
    this.hand?.follow(play?.shown[0]);
    this.#lesson.follow(play, state.text);
    this.#state = state;
    this.#log = log;
  }

  #draw(animate: boolean): void {
    this.scene = null;
    if (!this.#state?.table || this.room.width === 0) return;
    const { text, table: play } = this.#state;
    this.scene = sceneOf(play.game, {
      ...play,
      text,
      felt: this.room,
      reserved: this.reserved,
      selection: this.#dragged ?? this.hand?.selection ?? null,
      peek: this.hand?.peek ?? null,
      taught: this.#lesson.subject,
    });
    const { cards, card, origin } = this.scene;
    const { indexScale } = card;
    const style = {
      compact: indexScale > 1,
      indexScale,
      fourColour: play.fourColour,
      letters: text.cardLetters,
    };
    this.#cards.draw(cards, { style, animate, origin });
  }
}
