import type { SiteGame } from "../game.js";
import { figures } from "./figures.js";
import { de } from "./guide.de.js";
import { en } from "./guide.en.js";
import { es } from "./guide.es.js";
import { fr } from "./guide.fr.js";

export const paeckchen: SiteGame = {
  guides: { en, de, es, fr },
  figures,
  picture: ["AD", "2D", "3D", "4D", "5D"],
};
