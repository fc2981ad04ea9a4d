import type { GameName } from "../../engine/index.js";
import { freecell } from "./freecell/index.js";
import type { Guide, SiteGame } from "./game.js";
import { klondike } from "./klondike/index.js";
import { paeckchen } from "./paeckchen/index.js";
import { spider } from "./spider/index.js";

export const SITE_GAMES: Record<GameName, SiteGame> = { spider, paeckchen, klondike, freecell };

/** A game's guide and its language, which is English if it has no translation into the one wanted. */
export function guideTo(game: GameName, wanted: string): Guide & { lang: string } {
  const { guides } = SITE_GAMES[game];
  const translated = guides[wanted];
  return translated ? { ...translated, lang: wanted } : { ...guides.en, lang: "en" };
}
