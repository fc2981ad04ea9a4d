import { type GameName, RULES, type Variant } from "../../engine/index.js";
import type { TableLayout } from "./geometry.js";
import { paeckchen } from "./paeckchen.js";
import { spider } from "./spider.js";

const LAYOUTS: Record<GameName, TableLayout> = { spider, paeckchen };

export const layoutOf = (variant: Variant): TableLayout => LAYOUTS[RULES[variant].game];
