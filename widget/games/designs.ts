import type { Game, GameName } from "../../engine/index.js";
import type { GameDesign } from "./design.js";
import { paeckchen } from "./paeckchen.js";
import { spider } from "./spider.js";

const DESIGNS: Record<GameName, GameDesign> = { spider, paeckchen };

export const designOf = ({ rules }: Game): GameDesign => DESIGNS[rules.game];
