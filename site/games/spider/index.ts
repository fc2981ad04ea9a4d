import type { SiteGame } from "../game.js";
import { figures } from "./figures.js";
import { de } from "./guide.de.js";
import { en } from "./guide.en.js";
import { es } from "./guide.es.js";
import { fr } from "./guide.fr.js";

export const spider: SiteGame = {
  guides: { en, de, es, fr },
  figures,
  picture: ["back", "TS", "JS", "QS", "KS"],
  coachRecord: [
    { variant: "spider-1", won: 984, played: 1000 },
    { variant: "spider-2", won: 857, played: 1000 },
    { variant: "spider-4", won: 532, played: 1000 },
  ],
};
