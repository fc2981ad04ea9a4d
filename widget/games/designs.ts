import type { Game, GameName } from "../../engine/index.js";
import type { GameDesign } from "./design.js";
import { freecell } from "./freecell.js";
import { klondike } from "./klondike.js";
import { paeckchen } from "./paeckchen.js";
import { spider } from "./spider.js";

const DESIGNS: Record<GameName, GameDesign> = { spider, paeckchen, klondike, freecell };

export const designOf = ({ rules }: Game): GameDesign => DESIGNS[rules.game];
