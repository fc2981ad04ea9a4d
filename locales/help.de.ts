import type * as en from "./help.en.js";

export const help: typeof en.help = {
  thinking: "Suche nach einer Lösung …",
  hintIs: "Tipp:",
  stockHints: { deal: "Gib Karten vom Talon.", redeal: "Lege die Päckchen um." },
  shortest: (moves) => `Noch nötige Züge: ${moves}.`,
  playIt: "Ziehen",
  yes: "Ja, du kannst noch gewinnen.",
  no: "Von hier aus ist kein Sieg mehr möglich.",
  noDeal: "Dieses Spiel ist nicht lösbar, egal in welcher Zugfolge.",
  notSure: "Unsicher: Der Löser hat von hier aus keinen Sieg gefunden, es kann aber einen geben.",
  stayed: "Du kannst von hier aus noch gewinnen.",
  wentBack: (move) => `Zurück bei Zug ${move}. Von hier aus kannst du gewinnen.`,
  nowhere: "Der Löser hat auch von keiner früheren Stellung aus einen Sieg gefunden.",
  goBack: "Zurück zu einer gewinnbaren Stellung",
};
