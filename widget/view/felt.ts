import { html, type TemplateResult } from "lit";
import type { BoardText } from "../../locales/board.en.js";
import { isCompact, type Point, type Size } from "../games/geometry.js";
import { Hand, type HandCommands } from "../games/hand.js";
import type { Selection } from "../games/moves.js";
import { type Scene, sceneOf } from "../games/scene.js";
import type { PointerSurface } from "../input/pointer.js";
import { CardLayer } from "./cards.js";
import { classes } from "./controls.js";
import { prefersStillness } from "./motion.js";
import { Spots } from "./spots.js";
import type { Play, TableState } from "./state.js";

/** The distance between the corners of the probes, as the style sheet sets them. */
const PROBE_PX = 100;

/** The cards and their spots: it draws a scene, and knows which cards are being dragged. */
export class Felt implements PointerSurface {
  /** Null until there are both a game and room to show it. */
  scene: Scene | null = null;
  hand: Hand | null = null;
  private readonly cards = new CardLayer();
  private readonly spots = new Spots(
    () => this.hand,
    () => this.commands.requestRender(),
  );
  private size: Size = { width: 0, height: 0 };
  private probes: Element[] = [];
  private dragged: Selection | null = null;
  private state?: TableState;
  private log?: string;

  constructor(private readonly commands: HandCommands) {}

  get tapSelects(): boolean {
    return this.state?.table?.tapSelects === true;
  }

  get isMoving(): boolean {
    return this.cards.isMoving;
  }

  /** Takes the size of the rendered felt. Cards jump to their new places, since it is the table that has moved. */
  measure(element: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = element;
    this.probes = [...element.querySelectorAll(".probe")];
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    if (this.scene) this.draw(false);
    this.commands.requestRender();
  }

  render(state: TableState): TemplateResult {
    this.follow(state);
    this.draw(!prefersStillness());
    const { scene } = this;
    return html`<div class=${classes({ felt: true, dragging: this.dragged, won: scene?.isWon })}
      .style=${scene ? `--width:${scene.card.width}px;--height:${scene.card.height}px` : ""}>
      <i class="probe"></i><i class="probe"></i><i class="probe"></i>
      <div class="spots" role="group" aria-label=${state.text.board}>${this.spots.render(scene?.spots ?? [], state.text)}</div>
      <div aria-hidden="true">${this.cards.element}</div>
    </div>`;
  }

  grab(selection: Selection | null): void {
    if (selection === this.dragged) return;
    const pile = this.scene?.cards.filter(
      ({ spot }) => spot.kind === "pile" && spot.index === selection?.pile,
    );
    this.dragged = selection;
    this.cards.hold(selection && pile ? pile.slice(-selection.count) : []);
    this.commands.requestRender();
  }

  drag(offset: Point): void {
    this.cards.drag(offset);
  }

  /** Where a pointer is on the felt. Three probes tell how the page has moved, scaled or turned it. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [origin, right, below] = this.probes.map((probe) => probe.getBoundingClientRect());
    const axis = ({ x, y }: Point): number[] => [(x - origin.x) / PROBE_PX, (y - origin.y) / PROBE_PX];
    const toScreen = new DOMMatrix([...axis(right), ...axis(below), origin.x, origin.y]);
    return toScreen.inverse().transformPoint({ x: clientX, y: clientY });
  }

  /** A hand lasts for one position, so nothing that was taken up outlives a move, an undo or a new hint. */
  private follow(state: TableState): void {
    const before = this.state?.table;
    const play = state.table;
    const log = play?.game.log;
    const isActive = play?.isPlayable && !state.panel;
    if (play?.deal !== before?.deal) this.cards.clear();
    if (!isActive || !this.hand || play.deal !== before?.deal || log !== this.log) {
      this.hand = isActive ? this.newHand(play, state.text) : null;
      this.dragged = null;
      this.cards.hold([]);
    }
    const hinted = play?.shown[0];
    if (this.hand && hinted && !this.hand.hinted) this.hand.selection = null;
    if (this.hand) this.hand.hinted = hinted;
    this.state = state;
    this.log = log;
  }

  private newHand({ game }: Play, text: BoardText): Hand {
    return new Hand(game, this.commands, () => this.state?.text ?? text);
  }

  private draw(animate: boolean): void {
    const { hand, size, state } = this;
    this.scene = null;
    if (!state?.table || size.width === 0) return;
    const { game, shown, fourColour } = state.table;
    const selection = this.dragged ?? hand?.selection ?? null;
    this.scene = sceneOf(game, size, state.text, { selection, peek: hand?.peek ?? null, hinted: shown[0] });
    const { cards, card, origin } = this.scene;
    const style = { compact: isCompact(card), fourColour, letters: state.text.cardLetters };
    this.cards.draw(cards, { style, animate, origin });
  }
}
