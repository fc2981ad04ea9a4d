import type * as en from "../en.js";
import { count, inMoves } from "./counts.js";

export const VARIANT_NAMES = {
  "spider-1": "Spider (1 Farbe)",
  "spider-2": "Spider (2 Farben)",
  "spider-4": "Spider (4 Farben)",
  paeckchen: "Päckchen",
  "klondike-1": "Klondike (1 Karte)",
  "klondike-3": "Klondike (3 Karten)",
  freecell: "FreeCell",
};

export const table: typeof en.table = {
  variants: VARIANT_NAMES,
  statuses: { winnable: "", unwinnable: "nicht lösbar", unchecked: "ungeprüft" },
  assisted: "mit Hilfe",
  standIn: "Ersatzspiel",
  number: "Nr.",
  seed: "Seed",
  choose: "Spiel wählen",
  moves: "Züge",
  target: "Ziel",
  par: "Par",
  score: "Punkte",
  time: "Zeit",
  undo: "Zurück",
  redo: "Vor",
  hint: "Tipp",
  restart: "Von vorn",
  menu: "Menü",

  loading: "Es wird gegeben …",
  warnings: {
    unchecked: "Dieses Spiel ist ungeprüft und vielleicht nicht lösbar.",
    unwinnable: "Dieses Spiel ist nicht lösbar.",
  },
};

export const essentials: typeof en.essentials = {
  buttons: (labels) =>
    `${count(labels.length, { one: "Schaltfläche", other: "Schaltflächen" })}: ${labels.join(", ")}.`,
  notAllowed: "Dieser Zug geht nicht.",
  won: (n) => `Gewonnen in ${inMoves(n)}!`,
  recorded: "Der Server hat deinen Sieg bestätigt.",
  kept: "Dein Sieg bleibt erhalten und wird so bald wie möglich gesendet.",
  keptInPage: "Dein Sieg ist noch nicht gesendet und bleibt nur erhalten, solange diese Seite offen ist.",
  standInNote: "Dies ist ein Ersatzspiel.",
  realDeal: "Zum eigentlichen Spiel",
  retry: "Noch einmal",
  localDeal: "Hier gelöstes Spiel geben",
  unreachable: "Der Server ist nicht erreichbar.",
  partMissing: "Dieser Teil wurde nicht geladen.",
  mayReload: "Hilft ein neuer Versuch nicht, lade die Seite neu: Dein Spiel bleibt erhalten.",
  lost: "Verloren.",
};

export const commentary: typeof en.commentary = {
  sending: "Dein Sieg wird gesendet …",
  notSent: "Dieser Sieg wird an keinen Server gesendet.",
  refused: "Der Server hat diesen Sieg nicht angenommen:",
  losses: {
    "no-moves": "Verloren: Es gibt keinen Zug mehr.",
    "too-few-cards": "Verloren: Die Karten füllen die Spalten nicht mehr, der Talon bleibt liegen.",
    "repeated-deal": "Verloren: Die Päckchen lagen schon einmal so. Keine Zugfolge löst dieses Spiel.",
  },
  redealt: (times) => `${times}-mal umgelegt, da sich kein Zug ergab.`,
  restarted: "Wieder am Anfang. Mit „Zurück“ kommt das Spiel wieder.",
  canFinish: "Alle Karten können auf die Ablagen.",
  finish: "Abschließen",
  results: "Ergebnis",
  review: "Analyse",
  winnableDeal: "Lösbares Spiel geben",
  notSaved: "Dieses Spiel lässt sich nicht speichern. Es bleibt nur, solange diese Seite offen ist.",
  notSignedIn: "Die Anmeldung ist fehlgeschlagen. Deine Siege warten, bis sie gelingt.",
  olderDeal: "Ein neues Spiel des Tages wartet.",
  todaysDeal: "Zum Spiel des Tages",
  otherCopy: (n) => `Du hast von diesem Spiel noch einen anderen Stand, mit ${inMoves(n)}.`,
  switchCopy: "Zum anderen Stand",
  savedGame: (game) => `Du hast ein angefangenes Spiel: ${game}.`,
  resume: "Weiterspielen",
  guestGames: "Hier wurde als Gast gespielt. Sind das deine Spiele?",
  bringGames: "Gastspiele übernehmen",
  leaveGames: "Nicht übernehmen",

  badAttribute: (attribute, examples) => `${attribute} ist ungültig. Möglich ist: ${examples}.`,
  noApi: "Der Tisch braucht das Attribut api oder seed.",
  noSuchDeal: (deal) => `Das Spiel „${deal}“ gibt es nicht oder noch nicht.`,
  unavailable: (status) => `Der Server gibt gerade kein Spiel (${status}).`,
};
