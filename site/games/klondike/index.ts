import type { SiteGame } from "../game.js";
import { figures } from "./figures.js";
import { de } from "./guide.de.js";
import { en } from "./guide.en.js";
import { es } from "./guide.es.js";
import { fr } from "./guide.fr.js";

export const klondike: SiteGame = {
  guides: { en, de, es, fr },
  figures,
  picture: ["back", "9C", "TD", "JS", "QH"],
  coachRecord: [
    { variant: "klondike-1", won: 691, played: 1000 },
    { variant: "klondike-3", won: 507, played: 1000 },
  ],
};
