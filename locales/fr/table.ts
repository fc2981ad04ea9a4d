import type * as en from "../en.js";
import { count, moves } from "./counts.js";

export const VARIANT_NAMES = {
  "spider-1": "Spider (1 couleur)",
  "spider-2": "Spider (2 couleurs)",
  "spider-4": "Spider (4 couleurs)",
  paeckchen: "Päckchen",
  "klondike-1": "Klondike (1 carte)",
  "klondike-3": "Klondike (3 cartes)",
  freecell: "FreeCell",
};

export const table: typeof en.table = {
  variants: VARIANT_NAMES,
  statuses: { winnable: "", unwinnable: "non gagnable", unchecked: "non vérifiée" },
  assisted: "avec aide",
  standIn: "Donne de secours",
  number: "Nº",
  seed: "Graine",
  choose: "Choisir une donne",
  moves: "Coups",
  target: "Objectif",
  par: "Par",
  score: "Score",
  time: "Temps",
  undo: "Annuler",
  redo: "Rétablir",
  hint: "Indice",
  restart: "Rejouer",
  menu: "Menu",

  loading: "Distribution…",
  warnings: {
    unchecked: "Cette donne non vérifiée n’est peut-être pas gagnable.",
    unwinnable: "Cette donne n’est pas gagnable.",
  },
};

export const essentials: typeof en.essentials = {
  buttons: (labels) => `${count(labels.length, { one: "Bouton", other: "Boutons" })} : ${labels.join(", ")}.`,
  notAllowed: "Ce coup n’est pas permis.",
  won: (n) => `Gagné en ${moves(n)} !`,
  recorded: "Le serveur a vérifié votre victoire.",
  kept: "Votre victoire est conservée et sera envoyée dès que possible.",
  keptInPage: "Votre victoire n’est pas encore envoyée et sera perdue si vous fermez la page.",

  standInNote: "C’est une donne de secours.",
  realDeal: "Jouer la vraie donne",

  retry: "Réessayer",
  localDeal: "Jouer une donne résolue ici",
  unreachable: "Le serveur est injoignable.",
  partMissing: "Le chargement a échoué.",
  mayReload: "Si cela persiste, rechargez la page : votre partie est conservée.",
  lost: "Perdu.",
};

export const commentary: typeof en.commentary = {
  sending: "Envoi de votre victoire…",
  notSent: "Cette victoire n’est envoyée à aucun serveur.",
  refused: "Le serveur a refusé cette victoire :",
  losses: {
    "no-moves": "Perdu : il ne reste aucun coup.",
    "too-few-cards": "Perdu : il reste trop peu de cartes pour remplir les colonnes et distribuer.",
    "repeated-deal": "Perdu : la redonne se répète. Cette donne n’est pas gagnable.",
  },
  redealt: (times) => `Cartes redonnées ${times} fois, faute de coup possible.`,
  restarted: "Retour au début. « Annuler » fait revenir la partie.",
  canFinish: "Toutes les cartes peuvent monter sur les fondations.",
  finish: "Terminer",
  results: "Résultat",
  review: "Analyse",
  winnableDeal: "Jouer une donne gagnable",
  notSaved: "Cette partie ne peut pas être enregistrée. Elle sera perdue si vous fermez la page.",
  notSignedIn: "La connexion a échoué. Vos victoires attendent qu’elle réussisse.",
  olderDeal: "Une nouvelle donne du jour vous attend.",
  todaysDeal: "Jouer la donne du jour",
  otherCopy: (n) => `Vous avez une autre partie de cette donne, de ${moves(n)}.`,
  switchCopy: "Passer à l’autre partie",
  savedGame: (game) => `Vous avez une partie en cours : ${game}.`,
  resume: "La reprendre",
  guestGames: "Des parties ont été jouées ici en invité. Sont-elles à vous ?",
  bringGames: "Récupérer ces parties",
  leaveGames: "Les laisser",

  badAttribute: (attribute, examples) => `${attribute} n’est pas valide. Valeurs possibles : ${examples}.`,
  noApi: "Il faut l’attribut api ou seed.",
  noSuchDeal: (deal) => `La donne « ${deal} » n’existe pas, ou pas encore.`,
  unavailable: (status) => `Le serveur n’envoie pas de donne (${status}).`,
};
