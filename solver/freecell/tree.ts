import { type Board, KEY_WORDS } from "./board.js";
import { playTurn, type Turn } from "./moves.js";

/** It caps a search's memory, at 52 bytes a position. */
const MOST_POSITIONS = 2 ** 22;
const FIRST_ROOM = 2 ** 8;

/** A position in the tree, by its number. */
export type Node = number;
export const ROOT: Node = 1;
export const NO_NODE: Node = 0;

// A node's fields follow its key.
const PARENT = KEY_WORDS;
const TURN = KEY_WORDS + 1;
const DEPTH = KEY_WORDS + 2;
const NODE_WORDS = KEY_WORDS + 3;

/**
 * The positions that a search has kept, each once, with the turn that first led to it. One board serves them all: it
 * gets from node to node by taking turns back and playing others.
 */
export class Tree {
  readonly board: Board;
  size = 0;
  private nodes = new Int32Array(FIRST_ROOM * NODE_WORDS);
  /** A hash table of nodes, at most half full. */
  private index = new Int32Array(FIRST_ROOM * 2);
  /** By depth, the nodes that lead to the one last visited, and how many moves the board had played at each. */
  private readonly path: Node[] = [ROOT];
  private readonly playedAt: number[];
  private depth = 0;

  /** The board's position becomes the root. */
  constructor(board: Board) {
    this.board = board;
    this.playedAt = [board.played];
    this.clear();
  }

  /** Whether too little room is left to go on. */
  get isFull(): boolean {
    return this.size > MOST_POSITIONS - FIRST_ROOM;
  }

  /** Forgets all but the root, and puts the board there. */
  clear(): void {
    this.visit(ROOT);
    this.index.fill(NO_NODE);
    this.size = 0;
    this.add(NO_NODE, 0);
  }

  /** How many turns lead to a node. */
  depthOf(node: Node): number {
    return this.nodes[node * NODE_WORDS + DEPTH];
  }

  /** Keeps the board's position, which a turn from `parent` has led to. Gives `NO_NODE` if it is known already. */
  add(parent: Node, turn: Turn): Node {
    if ((this.size + 1) * 2 === this.index.length) this.grow();
    const { key } = this.board;
    const { nodes, index } = this;
    const place = this.placeOf(key, 0);
    if (index[place] !== NO_NODE) return NO_NODE;
    const node = ++this.size;
    const at = node * NODE_WORDS;
    index[place] = node;
    for (let word = 0; word < KEY_WORDS; word++) nodes[at + word] = key[word];
    nodes[at + PARENT] = parent;
    nodes[at + TURN] = turn;
    nodes[at + DEPTH] = parent === NO_NODE ? 0 : this.depthOf(parent) + 1;
    return node;
  }

  /** Puts the board in a node's position. */
  visit(node: Node): void {
    const { board, nodes, path, playedAt } = this;
    const goal = this.depthOf(node);
    let shared = goal;
    for (let at = node; shared > this.depth || path[shared] !== at; at = nodes[at * NODE_WORDS + PARENT])
      path[shared--] = at;
    board.rewind(playedAt[shared]);
    for (let depth = shared + 1; depth <= goal; depth++) {
      playTurn(board, nodes[path[depth] * NODE_WORDS + TURN]);
      playedAt[depth] = board.played;
    }
    this.depth = goal;
  }

  /** Like visiting the node that was just added, without taking its turn back and playing it again. */
  stayAt(node: Node): void {
    this.path[++this.depth] = node;
    this.playedAt[this.depth] = this.board.played;
  }

  /** Where in the index the key that starts at `words[start]` is, or belongs. */
  private placeOf(words: Int32Array, start: number): number {
    const { nodes, index } = this;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[start + word], 0x9e3779b1);
    const mask = index.length - 1;
    for (let place = hash >>> Math.clz32(mask); ; place = (place + 1) & mask) {
      if (index[place] === NO_NODE) return place;
      const at = index[place] * NODE_WORDS;
      let word = 0;
      while (word < KEY_WORDS && nodes[at + word] === words[start + word]) word++;
      if (word === KEY_WORDS) return place;
    }
  }

  private grow(): void {
    const nodes = new Int32Array(this.nodes.length * 2);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.index = new Int32Array(this.index.length * 2);
    for (let node = ROOT; node <= this.size; node++)
      this.index[this.placeOf(nodes, node * NODE_WORDS)] = node;
  }
}
