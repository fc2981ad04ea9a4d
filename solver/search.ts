import type { Move } from "../engine/index.js";

export type Solution =
  | { status: "won"; moves: Move[]; steps: number }
  | { status: "unwinnable" | "gave-up"; moves: null; steps: number };
