import { type Card, type Move, type Position, REDEAL } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { Packets } from "./packets.js";

/** Every order of play reaches the same redeals, so the shortest stretches add up to the shortest game. */
export function* solvePaeckchen(task: Task): Work<"exhausted"> {
  const game = task.game.copy();
  for (let refusal = null; refusal === null; refusal = game.play(REDEAL)) {
    game.playAll(yield* shortestStretch(game.position));
  }
  if (game.result === "won") task.found(game.moves.slice(task.game.moves.length));
  return "exhausted";
}

/**
 * The fewest moves after which none is left. Foundation moves are made in every line, as are the moves of runs
 * that stay in the packets, and making them early spoils nothing. What is left to choose are detours: moves of
 * runs that reach the foundation anyway. A breadth-first search finds how few of those will do.
 */
export function* shortestStretch(position: Position): Work<Move[]> {
  const end = Packets.of(position).settle(() => true);
  const staysInPackets = (head: Card): boolean => !end.isOnFoundation(head);
  const queue = [Packets.of(position).settle(staysInPackets)];
  const seen = new Set<string>();
  for (let index = 0; ; index++) {
    const detours = queue[index].successors();
    if (detours.length === 0) return queue[index].line;
    for (const detour of detours) {
      const { key } = detour.settle(staysInPackets);
      if (!seen.has(key)) queue.push(detour);
      seen.add(key);
    }
    yield detours.length;
  }
}
