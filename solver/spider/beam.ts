import type { Move, Position } from "../../engine/index.js";
import { countOf, fromOf, toOf } from "../packed-move.js";
import { BucketQueue } from "../queue.js";
import type { Work } from "../task.js";
import { Columns } from "./columns.js";
import type { Costs } from "./costs.js";
import { Crowding } from "./crowding.js";
import { Novelty } from "./novelty.js";
import { SeenHashes } from "./seen.js";
import { PATTERN_SALTS, Stage } from "./stage.js";
import { COLUMNS, DEAL_STEP, type Node, ROOT, type Step, Tree } from "./tree.js";

/** The settings of one pass. */
export interface Pass {
  /** How many positions each level keeps. */
  width: number;
  /** By the number of deals left; the last entry serves for any more. */
  costs: readonly Costs[];
  /** Whether a run may be split anywhere, and not only onto its own suit. */
  splitsFreely: boolean;
  /** Whether stale positions cost extra; see {@link Novelty}. A step is slower, but hard positions need far fewer. */
  seeksNovelty?: boolean;
}

export const MAX_WIDTH = 32_768;
/** What setting up a pass costs, so that even passes without a move use up the budget. */
export const SETUP_STEPS = 500;
/** Bounds the memory of one pass. */
const MAX_POSITIONS = 6_000_000;
/** How many levels without a gain end a stage. The last stage has nothing better to do than go on. */
const PATIENCE = 6;
const LAST_PATIENCE = 20;
const EXPECTED_LEVELS = 250;
const SEEN_LEVELS = 32;
/** A wide level takes too long for a page to wait, so it is worked through in portions of this many. */
const PORTION = 1024;
/** Mark a queued entry that has already paid for crowding, or for being stale. */
const CROWDED = 1 << 12;
const STALE = 1 << 13;
const PAID = CROWDED | STALE;
/** Why a step was not played. */
const FOUND_SEEN: Node = -1;
const FOUND_STALE: Node = -2;

/**
 * A beam search in stages, one for each stock deal. A stage plays on until it stops gaining; then the
 * positions that will look best after the deal, from any of its levels, start the next.
 */
export class Beam {
  private readonly tree: Tree;
  private readonly candidates = new BucketQueue();
  private readonly exits = new BucketQueue();
  private readonly seen = new SeenHashes();
  private readonly crowding = new Crowding();
  private readonly novelty = new Novelty();
  private seeksNovelty = false;
  /** Of the current level's positions, by their place in it. */
  private readonly hashes = new Int32Array(MAX_WIDTH);
  private readonly patterns = new Int32Array(MAX_WIDTH);

  constructor(start: Position, costs: Costs) {
    this.tree = new Tree(start, new Columns(costs));
  }

  /** Lets later passes start elsewhere, in the memory that the earlier ones have taken. */
  startFrom(start: Position): void {
    this.tree.startFrom(start);
  }

  /** One pass. Gives a winning line, or null, which proves nothing. */
  *search({ width, costs, splitsFreely, seeksNovelty = false }: Pass): Work<Move[] | null> {
    const { tree } = this;
    this.seeksNovelty = seeksNovelty;
    tree.reset(Math.min(width * EXPECTED_LEVELS, MAX_POSITIONS + 2 * MAX_WIDTH));
    let level = [ROOT];
    for (let dealsLeft = tree.dealsLeft(ROOT); level.length > 0; dealsLeft--) {
      const stage = new Stage(tree, costs[Math.min(dealsLeft, costs.length - 1)], dealsLeft, splitsFreely);
      const win = yield* this.playStage(stage, level, width);
      if (win !== null) return tree.lineTo(win);
      if (seeksNovelty) this.novelty.reset(width);
      level = yield* this.inPortions(width, (next) => this.dealToBest(stage, next, width));
    }
    return null;
  }

  private *playStage(stage: Stage, entries: Node[], width: number): Work<Node | null> {
    const patience = stage.dealsLeft > 0 ? PATIENCE : LAST_PATIENCE;
    this.seen.reset(width * SEEN_LEVELS);
    if (this.seeksNovelty) this.novelty.reset(width);
    this.exits.clear();
    let best = Infinity;
    let bestExit = Infinity;
    let stalled = 0;
    for (let level = entries; level.length > 0 && this.tree.size < MAX_POSITIONS; ) {
      const win = stage.dealsLeft === 0 ? level.find((node) => this.tree.isWon(node)) : undefined;
      if (win !== undefined) return win;
      this.candidates.clear();
      // Backwards, since the queue favours the newest among equals and the best positions come first.
      for (let end = level.length; end > 0; end -= PORTION) {
        this.expand(stage, level, Math.max(end - PORTION, 0), end);
        yield end > PORTION ? 0 : level.length;
      }

      stalled = this.candidates.lowestCost < best || this.exits.lowestCost < bestExit ? 0 : stalled + 1;
      if (stalled === patience) break;
      best = Math.min(best, this.candidates.lowestCost);
      bestExit = this.exits.lowestCost;
      const parents = level;
      level = yield* this.inPortions(width, (next) => this.select(stage, parents, next, width));
    }
    return null;
  }

  /** Makes a level. `addTo` does one portion, and says whether there may be more to add. */
  private *inPortions(width: number, addTo: (level: Node[]) => boolean): Work<Node[]> {
    const level: Node[] = [];
    this.crowding.reset(width);
    while (addTo(level)) yield 0;
    return level;
  }

  /** Queues some positions' moves, and each position itself as a possible end of the stage. */
  private expand(stage: Stage, level: readonly Node[], start: number, end: number): void {
    for (let place = end - 1; place >= start; place--) {
      const node = level[place];
      stage.survey(node);
      this.hashes[place] = stage.hash;
      this.patterns[place] = stage.pattern;
      this.seen.add(stage.hash);
      stage.queueMoves(this.candidates, place);
      if (stage.dealsLeft > 0) this.exits.push(stage.nextDeal.costAfter(node), node, stage.pattern & ~PAID);
    }
  }

  /** Plays the cheapest queued moves that lead somewhere new. Only these positions are ever built. */
  private select(stage: Stage, parents: readonly Node[], level: Node[], width: number): boolean {
    const { candidates, crowding } = this;
    for (let tried = 0; tried < PORTION; tried++) {
      if (level.length >= width || !candidates.pop()) return false;
      const { value: place, detail: step } = candidates;
      const turnsUp = this.tree.turnsUpCard(parents[place], step);
      const pattern = (this.patterns[place] - (turnsUp ? PATTERN_SALTS[fromOf(step)] : 0)) | 0;
      if (!(step & CROWDED) && crowding.isFull(pattern)) {
        candidates.push(candidates.cost + stage.costs.weights.crowded, place, step | CROWDED);
        continue;
      }
      const node = this.playIfNew(stage, parents[place], this.hashes[place], step, pattern);
      if (node === FOUND_STALE)
        candidates.push(candidates.cost + stage.costs.weights.stale, place, step | STALE);
      if (node === FOUND_STALE || node === FOUND_SEEN) continue;
      crowding.add(pattern);
      level.push(node);
    }
    return true;
  }

  private hasNewColumn(stage: Stage, node: Node, pattern: number): boolean {
    const { tree, novelty } = this;
    let hasNew = false;
    for (let index = 0; index < COLUMNS; index++) {
      const hash = tree.columns.hash(tree.column(node, index)) + stage.salts[index];
      if (novelty.meet(pattern, hash)) hasNew = true;
    }
    return hasNew;
  }

  private playIfNew(stage: Stage, parent: Node, parentHash: number, step: Step, pattern: number): Node {
    const { tree, seen, novelty } = this;
    const { columns } = tree;
    const unused = columns.end;
    const source = tree.column(parent, fromOf(step));
    const target = tree.column(parent, toOf(step));
    const left = columns.take(source, countOf(step));
    const built = columns.put(target, columns.top(source), countOf(step));
    const change =
      Math.imul(columns.hash(left) - columns.hash(source), stage.salts[fromOf(step)]) +
      Math.imul(columns.hash(built) - columns.hash(target), stage.salts[toOf(step)]);
    const hash = (parentHash + change) | 0;
    const isSeen = seen.has(hash);
    const mustBeNovel = this.seeksNovelty && !(step & STALE);
    if (isSeen || (mustBeNovel && !novelty.meetBoth(pattern, columns.hash(left), columns.hash(built)))) {
      columns.end = unused;
      return isSeen ? FOUND_SEEN : FOUND_STALE;
    }
    seen.add(hash);
    return tree.add(parent, step & ~PAID, left, built);
  }

  private dealToBest(stage: Stage, level: Node[], width: number): boolean {
    const { exits, crowding } = this;
    for (let tried = 0; tried < PORTION; tried++) {
      if (level.length >= width || !exits.pop()) return false;
      const { value: node, detail: pattern } = exits;
      if (!(pattern & CROWDED) && crowding.isFull(pattern)) {
        exits.push(exits.cost + stage.costs.weights.crowded, node, pattern | CROWDED);
        continue;
      }
      if (this.seeksNovelty && !(pattern & STALE) && !this.hasNewColumn(stage, node, pattern & ~PAID)) {
        exits.push(exits.cost + stage.costs.weights.staleExit, node, pattern | STALE);
        continue;
      }
      const filled = stage.nextDeal.fillEmptyColumns(node);
      if (filled === null) continue;
      crowding.add(pattern);
      level.push(this.tree.play(filled, DEAL_STEP));
    }
    return true;
  }
}
