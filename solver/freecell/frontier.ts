import { NO_NODE, type Node } from "./tree.js";

/** The nodes that wait to be looked at: a binary heap, cheapest first, and among equals the newest. */
export class Frontier {
  /** Each entry is a cost and a node in one number, so that comparing entries compares both. */
  private readonly heap: number[] = [];

  push(node: Node, cost: number): void {
    const { heap } = this;
    const entry = cost * NODES + (NODES - 1 - node);
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1] > entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  }

  /** `NO_NODE` if none is left. */
  pop(): Node {
    const { heap } = this;
    if (heap.length === 0) return NO_NODE;
    const first = heap[0];
    const last = heap.pop() as number;
    if (heap.length > 0) {
      let at = 0;
      for (let child = 1; child < heap.length; child = 2 * at + 1) {
        if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
        if (heap[child] >= last) break;
        heap[at] = heap[child];
        at = child;
      }
      heap[at] = last;
    }
    return ~first & (NODES - 1);
  }
}

const NODES = 2 ** 23;
