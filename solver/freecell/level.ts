import type { Node } from "./tree.js";

/** The cheapest of the nodes offered, in the order in which they came: neighbours in that order are few moves apart. */
export class Level {
  private readonly width: number;
  private kept: Node[] = [];
  private costs: number[] = [];
  private bar = Infinity;

  constructor(width: number) {
    this.width = width;
  }

  get isFull(): boolean {
    return this.kept.length >= this.width;
  }

  admits(cost: number): boolean {
    return cost < this.bar;
  }

  add(node: Node, cost: number): void {
    this.kept.push(node);
    this.costs.push(cost);
    if (this.kept.length > 1.5 * this.width) this.trim();
  }

  nodes(): Node[] {
    if (this.kept.length > this.width) this.trim();
    return this.kept;
  }

  private trim(): void {
    const { kept, costs, width } = this;
    const sorted = new Int32Array(costs).sort();
    this.bar = sorted[width - 1];
    let ties = width - sorted.indexOf(this.bar);
    let length = 0;
    for (let i = 0; i < kept.length; i++) {
      if (costs[i] > this.bar || (costs[i] === this.bar && ties-- <= 0)) continue;
      kept[length] = kept[i];
      costs[length++] = costs[i];
    }
    kept.length = costs.length = length;
  }
}
