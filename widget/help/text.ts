const en = {
  thinking: "Looking for a win…",
  hint: "Hint:",
  stock: { deal: "Deal from the stock.", redeal: "Redeal." },
  shortest: (moves: number) => `Fewest moves left: ${moves}.`,
  playIt: "Play it",
  yes: "Yes, you can still win.",
  no: "No win is possible from here.",
  noDeal: "This deal cannot be won, whatever the order of moves.",
  notSure: "Not sure: the solver found no win from here, but there may be one.",
  takeMeBack: "Take me back to where I could",
  stayed: "You can still win from here.",
  wentBack: (move: number) => `Back at move ${move}, from where you can win.`,
  nowhere: "The solver found no win from any earlier position either.",
};

const de: typeof en = {
  thinking: "Suche nach einer Lösung …",
  hint: "Tipp:",
  stock: { deal: "Gib Karten vom Talon.", redeal: "Lege die Päckchen um." },
  shortest: (moves) => `Noch nötige Züge: ${moves}.`,
  playIt: "Ziehen",
  yes: "Ja, du kannst noch gewinnen.",
  no: "Von hier aus ist kein Sieg mehr möglich.",
  noDeal: "Dieses Spiel ist nicht lösbar, egal in welcher Zugfolge.",
  notSure: "Unsicher: Der Löser hat von hier aus keinen Sieg gefunden, es kann aber einen geben.",
  takeMeBack: "Zurück zur letzten Chance",
  stayed: "Du kannst von hier aus noch gewinnen.",
  wentBack: (move) => `Zurück bei Zug ${move}. Von hier aus kannst du gewinnen.`,
  nowhere: "Der Löser hat auch von keiner früheren Stellung aus einen Sieg gefunden.",
};

export const HELP_TEXT = { en, de };
