// The one place that names the games. The table never imports it, so that it loads one game's solver alone.
import { type GameName, RULES, type Variant } from "../engine/index.js";
import { freecell } from "./freecell/index.js";
import type { GameSolver } from "./game-solver.js";
import { klondike } from "./klondike/index.js";
import { paeckchen } from "./paeckchen/index.js";
import { spider } from "./spider/index.js";

const SOLVERS = { spider, paeckchen, klondike, freecell } satisfies Record<GameName, GameSolver>;

type Solvers = (typeof SOLVERS)[GameName];

/** All that the coach is ever told about a game. */
export type Sight = ReturnType<Solvers["sight"]>;

export type GameReason = ReturnType<Solvers["reasons"]>[number];

export const solverOf = (variant: Variant): GameSolver<Sight, GameReason> => SOLVERS[RULES[variant].game];
