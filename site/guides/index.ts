import type { GameName } from "../../engine/index.js";
import type { Language } from "../text/index.js";
import type { Guide } from "./guide.js";
import { paeckchen as paeckchenDe } from "./paeckchen.de.js";
import { paeckchen as paeckchenEn } from "./paeckchen.en.js";
import { paeckchen as paeckchenEs } from "./paeckchen.es.js";
import { paeckchen as paeckchenFr } from "./paeckchen.fr.js";
import { spider as spiderDe } from "./spider.de.js";
import { spider as spiderEn } from "./spider.en.js";
import { spider as spiderEs } from "./spider.es.js";
import { spider as spiderFr } from "./spider.fr.js";

const GUIDES: Record<GameName, { en: Guide } & Partial<Record<Language, Guide>>> = {
  spider: { en: spiderEn, de: spiderDe, es: spiderEs, fr: spiderFr },
  paeckchen: { en: paeckchenEn, de: paeckchenDe, es: paeckchenEs, fr: paeckchenFr },
};

/** A game's guide and its language, which is English if it has no translation into the one wanted. */
export function guideTo(game: GameName, wanted: Language): Guide & { lang: Language } {
  const translated = GUIDES[game][wanted];
  return translated ? { ...translated, lang: wanted } : { ...GUIDES[game].en, lang: "en" };
}
