// The one place that names the games' help. Each is a lazy file, so a player loads one game's solver alone.
import type { GameName } from "../../../engine/index.js";
import { importer } from "../../browser/import-again.js";
import type { Help } from "../index.js";

export const HELP: Record<GameName, () => Promise<{ default: Help }>> = {
  spider: importer(() => import("./spider.js")),
  paeckchen: importer(() => import("./paeckchen.js")),
  klondike: importer(() => import("./klondike.js")),
  freecell: importer(() => import("./freecell.js")),
};
