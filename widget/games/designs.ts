import { type GameName, type Move, RULES, type Variant } from "../../engine/index.js";
import type { GameDesign } from "./design.js";
import { paeckchen } from "./paeckchen.js";
import { spider } from "./spider.js";

const DESIGNS: Record<GameName, GameDesign> = { spider, paeckchen };

export const designOf = (variant: Variant): GameDesign => DESIGNS[RULES[variant].game];

/** What a press on the stock plays. */
export const stockMoveOf = (variant: Variant): Move => designOf(variant).stockMove;
