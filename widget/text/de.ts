import { board } from "../../locales/board.de.js";
import type { Text } from "./en.js";

export const de: Text = {
  lang: "de",
  variants: {
    "spider-1": "Spider (1 Farbe)",
    "spider-2": "Spider (2 Farben)",
    "spider-4": "Spider (4 Farben)",
    paeckchen: "Päckchen",
  },
  statuses: { winnable: "", unwinnable: "nicht lösbar", unchecked: "ungeprüft" },
  assisted: "mit Hilfe",
  number: "Nr.",
  seed: "Seed",
  choose: "Spiel wählen",
  moves: "Züge",
  par: "Par",
  score: "Punkte",
  time: "Zeit",
  undo: "Zurück",
  redo: "Vor",
  hint: "Tipp",
  restart: "Von vorn",
  menu: "Menü",
  retry: "Noch einmal",
  todaysDeal: "Zum Spiel des Tages",
  localDeal: "Hier gelöstes Spiel geben",

  redealt: (count) => `${count}-mal umgelegt, da sich kein Zug ergab.`,
  ...board,

  loading: "Es wird gegeben …",
  won: (moves) => `Gewonnen in ${moves} Zügen!`,
  recorded: "Der Server hat deinen Sieg bestätigt.",
  kept: "Dein Sieg bleibt erhalten und wird so bald wie möglich gesendet.",
  olderDeal: "Ein neues Spiel des Tages wartet.",
  warnings: {
    unchecked: "Dieses Spiel ist ungeprüft und vielleicht nicht lösbar.",
    unwinnable: "Dieses Spiel ist nicht lösbar.",
  },
  losses: {
    "no-moves": "Verloren: Es gibt keinen Zug mehr.",
    "too-few-cards": "Verloren: Die Karten füllen die Spalten nicht mehr, der Talon bleibt liegen.",
    "repeated-deal": "Verloren: Die Päckchen lagen schon einmal so. Keine Zugfolge löst dieses Spiel.",
  },

  badAttribute: (attribute, examples) => `${attribute} ist ungültig. Möglich ist: ${examples}.`,
  noApi: "Der Tisch braucht das Attribut api oder seed.",
  noSuchDeal: (deal) => `Das Spiel „${deal}“ gibt es nicht oder noch nicht.`,
  unreachable: "Der Server ist nicht erreichbar.",
  unavailable: (status) => `Der Server gibt gerade kein Spiel (${status}).`,
  partMissing:
    "Dieser Teil wurde nicht geladen. Versuche es noch einmal oder lade die Seite neu. Dein Spiel bleibt erhalten.",
};
