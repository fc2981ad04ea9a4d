import { COLUMNS } from "../../../engine/games/spider.js";
import { KING, rankOf, SUITS, suitOf } from "../../../engine/index.js";
import { countBits } from "../../bits.js";
import { type Column, type Columns, EMPTY } from "./columns.js";
import type { Ending } from "./explorer.js";
import type { Counts } from "./inputs.js";
import * as input from "./inputs.js";
import { Prospects } from "./prospects.js";
import type { Table } from "./table.js";
import type { Node, Tree } from "./tree.js";

const NOWHERE = 9;
const DEEP = 3;
const REACHES = 3;

/** Turns the position at the end of a plan into the network's inputs, which inputs.ts explains. */
export class Describer {
  private dealsLeft = 0;
  private unseen = 0;
  private readonly unseenOfRank = new Int32Array(KING + 2);

  // What the first look at a position finds, for the second to relate each run to.
  private dealing = 0;
  private emptyColumns = 0;
  /** A bit for each rank that ends one column or more, and two or more. */
  private topRanks = 0;
  private repeatedTopRanks = 0;
  /** A bit for each rank that would take a top chain. */
  private wantedRanks = 0;
  /** By rank, the least depth of a chain that ends in it. */
  private readonly nearestPlace = new Int32Array(KING + 2);
  /** By card, the least cover of a run that ends in it. */
  private readonly nearestTail = new Int32Array(64);
  /** By suit and depth, a bit for each rank. */
  private readonly ranksAt = new Int32Array(SUITS.length * REACHES);

  private readonly prospects: Prospects;

  constructor(private readonly store: Columns) {
    this.prospects = new Prospects(store);
  }

  /** Takes what all endings of one search share. */
  begin({ dealsLeft, unseen }: Table): void {
    this.dealsLeft = dealsLeft;
    this.unseen = unseen.length;
    this.unseenOfRank.fill(0);
    for (const card of unseen) this.unseenOfRank[rankOf(card)]++;
  }

  describe(tree: Tree, { kind, node }: Ending, counts: Counts): void {
    this.emptyColumns = this.topRanks = this.repeatedTopRanks = this.wantedRanks = 0;
    this.dealing = kind === "deal" ? 1 : 0;
    this.nearestPlace.fill(NOWHERE);
    this.nearestTail.fill(NOWHERE);
    this.ranksAt.fill(0);
    counts.clear();
    counts.add(input.BIAS);
    for (let index = 0; index < COLUMNS; index++) this.survey(tree.column(node, index), counts);
    for (let index = 0; index < COLUMNS; index++) this.describeColumn(tree.column(node, index), counts);
    this.describeSuits(counts);
    this.describeTable(counts);
    if (kind === "turn") this.describeProspects(tree, node, counts);
    counts.add(input.COMPLETED_RUNS(tree.completed(node)));
  }

  private survey(column: Column, counts: Counts): void {
    const { store, nearestPlace, nearestTail } = this;
    if (column === EMPTY) this.emptyColumns++;
    if (store.length(column) === 0) return;
    const topRank = rankOf(store.tail(column));
    counts.add(input.TOP_RANK_BY_IS_REPEAT(this.dealing, topRank - 1, (this.topRanks >> topRank) & 1));
    this.repeatedTopRanks |= this.topRanks & (1 << topRank);
    this.topRanks |= 1 << topRank;

    let depth = 0;
    let endsChain = true;
    for (let run = column; store.length(run) > 0; run = store.below(run)) {
      const tail = store.tail(run);
      const rank = rankOf(tail);
      nearestTail[tail] = Math.min(nearestTail[tail], run === column ? 0 : Math.min(depth, DEEP) + 1);
      if (endsChain) nearestPlace[rank] = Math.min(nearestPlace[rank], depth, DEEP);
      this.ranksAt[suitOf(tail) * REACHES + Math.min(depth, REACHES - 1)] |=
        ((1 << store.length(run)) - 1) << rank;
      endsChain = !store.isChained(run);
      if (endsChain && depth++ === 0) this.wantedRanks |= 2 << rankOf(store.head(run));
    }
  }

  private describeColumn(column: Column, counts: Counts): void {
    const { store } = this;
    if (column === EMPTY) return;
    const faceDown = store.faceDown(column);
    if (faceDown > 0) counts.add(input.FACE_DOWN, faceDown);

    // Follows an attempt to clear the column, chain by chain, onto the other columns as they stand.
    let places = this.topRanks;
    let secondPlaces = this.repeatedTopRanks;
    let spacesSpent = 0;
    let spacesNeeded = 0;

    let depth = 0;
    let runs = 0;
    let chainRuns = 0;
    let chainTail = 0;
    let headRank = 0;
    let hasKing = false;
    for (let run = column; store.length(run) > 0; run = store.below(run)) {
      headRank = rankOf(store.head(run));
      if (chainRuns++ === 0) chainTail = rankOf(store.tail(run));
      this.describeRun(run, runs++ === 0 ? 0 : depth + 1, counts);
      if (store.isChained(run)) {
        counts.add(input.JOINTS);
        counts.add(input.JOINT_RANK(headRank - 1));
        continue;
      }
      this.describeChain(run, depth, chainRuns, counts);
      const place = 2 << headRank;
      if (secondPlaces & place) secondPlaces ^= place;
      else if (places & place) places ^= place;
      else spacesSpent++;
      places |= 1 << chainTail;
      spacesNeeded = Math.max(spacesNeeded, spacesSpent + 32 - Math.clz32(chainRuns - 1));
      if (depth === 0) {
        const below = store.below(run);
        const under = below === EMPTY ? 0 : 1 + Math.sign(store.length(below));
        counts.add(
          input.TOP_CHAIN_SHORTFALL_BY_WHAT_IS_UNDER(this.dealing, this.shortfall(spacesNeeded), under),
        );
      }
      hasKing ||= headRank === KING && store.below(run) !== EMPTY;
      depth++;
      chainRuns = 0;
    }

    counts.add(input.FACE_DOWN_BY_CHAINS(faceDown, depth));
    if (runs === 0) return;
    counts.add(input.RUNS_BY_HAS_FACE_DOWN(runs - 1, faceDown));
    counts.add(input.SHORTFALL_BY_FACE_DOWN(this.dealing, this.shortfall(spacesNeeded), faceDown));
    counts.add(input.SPACES_SPENT_BY_FACE_DOWN(this.dealing, spacesSpent, faceDown));
    if (faceDown === 0) counts.add(input.FOOT_RANK_BY_CHAINS(headRank - 1, depth - 1));
    else counts.add(input.RANK_ON_FACE_DOWN_BY_CHAINS(headRank - 1, depth - 1));
    if (hasKing) counts.add(input.KING_OVER_FACE_DOWN(faceDown));
  }

  /** 0 with a space to spare, 1 with just enough, and more for each that is lacking. */
  private shortfall(spacesNeeded: number): number {
    return Math.max(spacesNeeded - this.emptyColumns + 1, 0);
  }

  private describeRun(run: Column, cover: number, counts: Counts): void {
    const head = this.store.head(run);
    const length = this.store.length(run);
    counts.add(input.LENGTH_BY_COVER(length - 1, cover));
    if (rankOf(head) === KING) counts.add(input.KING_RUN_LENGTH(length - 1));
    else counts.add(input.NEAREST_OWN_SUIT_BY_COVER(this.dealing, this.nearestTail[head + 1], cover));
  }

  /** `run` is the chain's highest. */
  private describeChain(run: Column, depth: number, runs: number, counts: Counts): void {
    const { store } = this;
    const rank = rankOf(store.head(run));
    counts.add(input.CHAIN_RUNS_BY_DEPTH(this.dealing, runs - 1, depth));
    if (rank < KING) {
      const nearest = this.nearestPlace[rank + 1];
      counts.add(input.NEAREST_PLACE_BY_DEPTH(this.dealing, nearest, depth));
      counts.add(
        input.UNSEEN_PLACES_BY_NEAREST_PLACE(
          this.unseenOfRank[rank + 1],
          nearest === NOWHERE ? 2 : Math.sign(nearest),
        ),
      );
    }
    const below = store.below(run);
    if (store.length(below) === 0) return;
    const covered = rankOf(store.tail(below));
    counts.add(input.BREAKS);
    counts.add(input.BREAK_HEAD_BY_DEPTH(rank - 1, depth));
    counts.add(input.BREAK_COVERS_BY_DEPTH(covered - 1, depth));
    // On a higher rank, on the same, on the next lower, or on one lower still.
    counts.add(input.BREAK_KIND_BY_DEPTH(Math.max(rank - covered + 1, 0), depth));
  }

  private describeProspects(tree: Tree, node: Node, counts: Counts): void {
    const { prospects } = this;
    prospects.explore(tree, node);
    if (prospects.mended > 0) counts.add(input.MENDABLE_BREAKS, prospects.mended);
    counts.add(input.TURNABLE_BY_EMPTIABLE(prospects.turned, prospects.empty));
    counts.add(input.EMPTIABLE_BY_DEALS_LEFT(prospects.empty, this.dealsLeft));
    counts.add(input.UNCOVERABLE_RANKS(countBits(prospects.topRanks)));
  }

  private describeSuits(counts: Counts): void {
    for (let suit = 0; suit < SUITS.length; suit++) {
      let ranks = 0;
      for (let reach = 0; reach < REACHES; reach++) {
        ranks |= this.ranksAt[suit * REACHES + reach];
        counts.add(input.MISSING_RANKS_BY_REACH(KING - countBits(ranks), reach));
      }
    }
  }

  private describeTable(counts: Counts): void {
    const { dealing } = this;
    let fitting = 0;
    let receiving = 0;
    for (let rank = 1; rank <= KING; rank++) {
      if (this.topRanks & (2 << rank)) fitting += this.unseenOfRank[rank];
      if (this.wantedRanks & (1 << rank)) receiving += this.unseenOfRank[rank];
    }
    counts.add(input.DEALS_LEFT_BY_DEALING(this.dealsLeft, dealing));
    counts.add(input.EMPTY_COLUMNS_BY_DEALS_LEFT(this.emptyColumns, this.dealsLeft));
    counts.add(input.DIFFERENT_TOP_RANKS(countBits(this.topRanks)));
    counts.add(input.TENTHS_OF_UNSEEN_THAT_FIT_BY_DEALING(Math.floor((10 * fitting) / this.unseen), dealing));
    counts.add(
      input.TENTHS_OF_UNSEEN_THAT_RECEIVE_BY_DEALING(Math.floor((10 * receiving) / this.unseen), dealing),
    );
  }
}
