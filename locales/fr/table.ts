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
  games: { klondike: "Klondike", spider: "Spider", freecell: "FreeCell", paeckchen: "Päckchen" },
  options: {
    "spider-1": "1 couleur",
    "spider-2": "2 couleurs",
    "spider-4": "4 couleurs",
    paeckchen: "",
    "klondike-1": "1 carte",
    "klondike-3": "3 cartes",
    freecell: "",
  },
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

  buttons: (labels) => `${count(labels.length, { one: "Bouton", other: "Boutons" })} : ${labels.join(", ")}.`,
  won: (n) => `Gagné en ${moves(n)} !`,
  sending: "",
  recorded: "",
  kept: "Votre victoire est conservée et sera envoyée dès que possible.",
  keptInPage: "Votre victoire n’est pas encore envoyée et sera perdue si vous fermez la page.",

  standInNote: "C’est une donne de secours.",
  realDeal: "Jouer la vraie donne",

  retry: "Réessayer",
  localDeal: "Jouer une donne résolue ici",
  unreachable: "Le serveur est injoignable.",
  partMissing: "Le chargement a échoué.",
  mayReload: "Si cela persiste, rechargez la page : votre partie est conservée.",

  notSent: "Cette victoire n’est envoyée à aucun serveur.",
  refused: "Le serveur a refusé cette victoire :",
  losses: {
    "no-moves": "Perdu : il ne reste aucun coup.",
    "too-few-cards": "Perdu : il reste trop peu de cartes pour remplir les colonnes et distribuer.",
    "repeated-deal": "Perdu : la redonne se répète. Cette donne n’est pas gagnable.",
  },
  redealt: (times) => `Cartes redonnées ${times} fois, faute de coup possible.`,
  restarted: "Retour au début. « Annuler » fait revenir la partie.",
  canFinish: "La fin de la partie ne demande plus aucun choix.",
  finish: "Terminer",
  results: "Résultat",
  review: "Analyse",
  winnableDeal: "Jouer une donne gagnable",
  notSaved: "Cette partie ne peut pas être enregistrée. Elle sera perdue si vous fermez la page.",
  notSignedIn: "La connexion a échoué. Vos victoires attendent qu’elle réussisse.",
  playingAsGuest: "La connexion a échoué. Vous jouez en invité.",
  otherDeal: "Ce n’est pas la donne de cette page.",
  pagesDeal: "Revenir à la donne de cette page",
  olderDeal: "Une nouvelle donne du jour vous attend.",
  todaysDeal: "Jouer la donne du jour",
  otherCopy: (n) => `Vous avez une autre partie de cette donne, de ${moves(n)}.`,
  switchCopy: "Passer à l’autre partie",
  savedGame: (game) => `Vous avez une partie en cours : ${game}.`,
  resume: "La reprendre",
  guestGames: "Des parties ont été jouées ici en invité. Sont-elles à vous ?",
  bringGames: "Récupérer ces parties",
  leaveGames: "Les laisser",

  hintCosts:
    "Un indice est une aide : une victoire sur cette donne comptera pour votre série, avec une étoile et sans rang.",
  helpCosts:
    "C’est une aide : une victoire sur cette donne comptera pour votre série, avec une étoile et sans rang.",
  laterGo:
    "Votre victoire et ses étoiles restent acquises. Un nouvel essai sur cette donne comptera ensuite avec aide.",
  showHint: "Voir l’indice",
  alwaysShowHints: "Voir, et ne plus demander",
  takeHelp: "Continuer",
  declineHelp: "Pas maintenant",

  badAttribute: (attribute, examples) => `${attribute} n’est pas valide. Valeurs possibles : ${examples}.`,
  noApi: "Il faut l’attribut api ou seed.",
  noSuchDeal: (deal) => `La donne « ${deal} » n’existe pas, ou pas encore.`,
  unavailable: (status) => `Le serveur n’envoie pas de donne (${status}).`,
};
