import type { Table } from "../table.js";

const en = {
  close: "Close",
  rules: "Rules and tips",
  tips: "Tips",
  controls: "Controls",
  keys: "Keyboard",
  canWin: "Can I still win?",
  takeMeBack: "Take me back to where I could",
  helpNote: "The solver’s help marks this deal as assisted: a win counts for your streak, but gets no rank.",
  fourColour: "Four-colour cards",
  tapSelects: "A tap selects instead of moving",

  game: "Game",
  today: "Today’s deal",
  random: "Random deal",
  date: "Daily deal of",
  number: "Deal number",
  play: "Play",

  canFinish: "All cards can go to the foundations.",
  finish: "Finish",
  results: "Results",
  youWon: "You won!",
  againstPar: (over: number) =>
    over === 0
      ? "Exactly par."
      : `${Math.abs(over)} ${Math.abs(over) === 1 ? "move" : "moves"} ${over > 0 ? "over" : "under"} par.`,
  rank: "Rank",
  streak: "Streak",
  sending: "Sending your win…",
  notSent: "This win is not sent to a server.",
  refused: "The server did not take this win:",
  unranked: "An assisted win has no rank.",
  name: "Your name (optional)",
  save: "Save",
  saved: "Saved.",
  badName: "That name cannot be used. A name has 1 to 24 visible characters.",
  share: "Share",
  shareText: "Text to share",
  copied: "Copied.",
  copyYourself: "Select the text to copy it.",
  shared: (moves: number) => `Won in ${moves} moves`,
  anotherDeal: "Another deal",
  myReplay: "Watch my game",
  solverReplay: "Watch the solver",
  solverLater: "The solver’s line is shown once this daily has closed.",
  solverNone: "The server has no line for this deal.",

  leaderboard: "Leaderboard",
  playerColumn: "Player",
  anonymous: "Anonymous",
  you: "You",
  nobody: "Nobody has a ranked win here yet.",
  players: (count: number) => (count === 1 ? "1 player" : `${count} players`),
  spread: (fewest: number, most: number) => `Wins took from ${fewest} to ${most} moves.`,
  loading: "Loading…",

  player: "Your player",
  playerNote:
    "This secret holds your name and your streaks. Enter it on another site or device to go on there.",
  noPlayer:
    "You get a secret with your first win. If you have one from another site or device, enter it here.",
  secret: "Secret",
  copy: "Copy",
  otherSecret: "Use another secret",
  badSecret: "A secret has 22 to 128 letters, digits, hyphens or underscores.",

  replay: "Replay",
  run: "Play",
  back: "Back",
  forward: "Step",
  pause: "Pause",
  position: "Move",
};

const de: typeof en = {
  close: "Schließen",
  rules: "Regeln und Tipps",
  tips: "Tipps",
  controls: "Bedienung",
  keys: "Tastatur",
  canWin: "Kann ich noch gewinnen?",
  takeMeBack: "Zurück zur letzten Chance",
  helpNote: "Mit Hilfe des Lösers zählt ein Sieg in diesem Spiel für deine Serie, bekommt aber keinen Rang.",
  fourColour: "Vierfarbige Karten",
  tapSelects: "Tippen wählt aus, statt zu ziehen",

  game: "Spiel",
  today: "Spiel des Tages",
  random: "Zufälliges Spiel",
  date: "Tagesspiel vom",
  number: "Spielnummer",
  play: "Spielen",

  canFinish: "Alle Karten können auf die Ablagen.",
  finish: "Abschließen",
  results: "Ergebnis",
  youWon: "Gewonnen!",
  againstPar: (over) =>
    over === 0
      ? "Genau Par."
      : `${Math.abs(over)} ${Math.abs(over) === 1 ? "Zug" : "Züge"} ${over > 0 ? "über" : "unter"} Par.`,
  rank: "Rang",
  streak: "Serie",
  sending: "Dein Sieg wird gesendet …",
  notSent: "Dieser Sieg wird an keinen Server gesendet.",
  refused: "Der Server hat diesen Sieg nicht angenommen:",
  unranked: "Ein Sieg mit Hilfe hat keinen Rang.",
  name: "Dein Name (freiwillig)",
  save: "Speichern",
  saved: "Gespeichert.",
  badName: "Dieser Name geht nicht. Ein Name hat 1 bis 24 sichtbare Zeichen.",
  share: "Teilen",
  shareText: "Text zum Teilen",
  copied: "Kopiert.",
  copyYourself: "Markiere den Text, um ihn zu kopieren.",
  shared: (moves) => `Gewonnen in ${moves} Zügen`,
  anotherDeal: "Anderes Spiel",
  myReplay: "Mein Spiel ansehen",
  solverReplay: "Lösung ansehen",
  solverLater: "Die Lösung gibt es, sobald dieses Tagesspiel geschlossen ist.",
  solverNone: "Der Server hat für dieses Spiel keine Lösung.",

  leaderboard: "Bestenliste",
  playerColumn: "Name",
  anonymous: "Anonym",
  you: "Du",
  nobody: "Hier hat noch niemand einen gewerteten Sieg.",
  players: (count) => (count === 1 ? "1 Person" : `${count} Personen`),
  spread: (fewest, most) => `Die Siege brauchten ${fewest} bis ${most} Züge.`,
  loading: "Wird geladen …",

  player: "Dein Profil",
  playerNote:
    "An diesem Schlüssel hängen dein Name und deine Serien. Gib ihn auf einer anderen Seite oder einem anderen Gerät ein, um dort weiterzuspielen.",
  noPlayer: "Mit deinem ersten Sieg bekommst du einen Schlüssel. Hast du schon einen, gib ihn hier ein.",
  secret: "Schlüssel",
  copy: "Kopieren",
  otherSecret: "Anderen Schlüssel verwenden",
  badSecret: "Ein Schlüssel hat 22 bis 128 Buchstaben, Ziffern, Binde- oder Unterstriche.",

  replay: "Wiedergabe",
  run: "Abspielen",
  back: "Zurück",
  forward: "Weiter",
  pause: "Pause",
  position: "Zug",
};

export type Words = typeof en;

export const wordsOf = ({ text }: Table): Words => ({ en, de })[text.lang];
