import { countBits } from "../../bits.js";
import type { Work } from "../../task.js";
import { StepList } from "../steps.js";
import { cardIn, type Step, type Table, UP } from "../table.js";
import { Visited } from "../visited.js";
import { WORTH } from "./styles.js";

/** Ends a route by drawing cards that have not been seen. */
export const DRAW: Step = -2;
/** After the first way to turn up a card, the search goes this many steps further. */
const PATIENCE = 4;
/** Among routes that are otherwise alike, the one that commits to less is better. */
const STEP_COST = 0.05;
/** So many tables are expanded between two pauses. */
const SLICE = 64;

/** Steps through known cards, and then an `ending` that shows a new one. */
export interface Route {
  readonly steps: readonly Step[];
  readonly ending: Step;
  /** Its moves, less the worth of the card that it turns up. */
  readonly cost: number;
  /** The indexes of the cards that it takes from the talon. */
  readonly taken: number;
}

interface Node {
  readonly table: Table;
  readonly steps: readonly Step[];
  readonly cost: number;
  /** The endings that were to be had on the way here. To put one off is to choose with less knowledge. */
  readonly passed: readonly Step[];
}

/** Finds the ways to see a new card. It never looks at one, so any guess at the unseen cards gives the same routes. */
export class Explorer {
  private readonly visited = new Visited();
  private readonly list = new StepList();
  private routes: Route[] = [];

  constructor(
    private readonly root: Table,
    private readonly isStockUnseen: boolean,
  ) {}

  *explore(width: number): Work<Route[]> {
    const { root } = this;
    const worth = WORTH.talonCard[root.deal.draw];
    const score = (node: Node): number => node.cost + worth * countBits(node.table.talon);
    this.visited.clear();
    this.visited.add(root, root.wasteSize, 0);
    this.routes = [];
    let level: Node[] = [{ table: root, steps: [], cost: 0, passed: [] }];
    for (let patience = PATIENCE; level.length > 0 && patience >= 0; ) {
      const children: Node[] = [];
      for (let start = 0; start < level.length; start += SLICE) {
        const before = children.length;
        for (const node of level.slice(start, start + SLICE)) this.expand(node, children);
        yield children.length - before;
      }
      level = [];
      for (const child of children.sort((a, b) => score(a) - score(b))) {
        if (level.length === width) break;
        if (this.visited.add(child.table, child.table.wasteSize, Math.floor(child.cost))) level.push(child);
      }
      if (this.routes.some((route) => route.ending !== DRAW)) patience--;
    }
    return this.routes;
  }

  private expand(node: Node, children: Node[]): void {
    const { table } = node;
    const { steps, size, isForced } = this.list.fillThriftily(table);
    const endings: Step[] = [];
    const onward: Step[] = [];
    for (let i = 0; i < size; i++) {
      const card = cardIn(steps[i]);
      if (table.isBase(card) && table.hiddenUnder(card) > 0) endings.push(steps[i]);
      else if (!(this.isStockUnseen && table.isInTalon(card) && table.drawsTo(card) > 0))
        onward.push(steps[i]);
    }
    if (this.isStockUnseen && !isForced) endings.push(DRAW);
    const fresh = endings.filter((ending) => !node.passed.includes(ending));
    for (const ending of fresh) this.routes.push(this.routeOf(node, ending));

    const passed = node.passed.concat(fresh);
    for (const step of onward) {
      const next = table.copy();
      next.play(step);
      children.push({
        table: next,
        steps: [...node.steps, step],
        cost: node.cost + table.costOf(step) + STEP_COST,
        // A draw buries the waste's top card, so it is a new choice once that has been played.
        passed: next.talon === table.talon ? passed : passed.filter((ending) => ending !== DRAW),
      });
    }
  }

  private routeOf({ table, steps, cost }: Node, ending: Step): Route {
    const worth = ending === DRAW ? 0 : WORTH.turningUp + WORTH.depth * table.hiddenUnder(cardIn(ending));
    const moves = ending !== DRAW && ending & UP ? 0 : 1;
    const taken = this.root.talon & ~table.talon;
    return { steps, ending, cost: cost + moves - worth, taken };
  }
}
