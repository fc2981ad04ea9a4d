import type * as en from "../en.js";
import { members } from "./counts.js";

export const LEAGUE_REFUSALS = {
  "unknown-league": "Cette ligue n’existe pas, ou a été supprimée.",
  "members-only":
    "Connectez-vous pour jouer dans cette ligue et voir son classement. Votre nom, vos étoiles et votre série vous suivront sur chaque appareil.",
  "sign-in-needed": "Pour jouer dans cette ligue, connectez-vous sur le site de son propriétaire.",
  "joining-closed": "Cette ligue n’accepte plus de nouveaux membres.",
  "member-removed": "Le propriétaire vous a retiré de cette ligue.",
  "account-removed": "Le propriétaire vous a retiré de cette ligue.",
  "invalid-token": "La connexion à cette ligue a échoué. Rechargez la page, ou reconnectez-vous.",
  "token-expired": "Votre connexion à cette ligue a expiré. Rechargez la page, ou reconnectez-vous.",
  "league-player": "Un profil connecté à une ligue ne peut pas participer à une autre.",
  "too-many-leagues": "On peut être membre de dix ligues et en posséder dix. Celle-ci serait de trop.",
  "leagues-off": "L’administrateur a désactivé la création de ligues.",
  "invalid-name": "Ce nom est inutilisable. Le nom d’une ligue compte de 1 à 48 caractères visibles.",
  "name-blocked": "Ce nom n’est pas permis ici. Choisissez-en un autre.",
  "player-barred": "L’administrateur a bloqué ce profil.",
  "cap-reached": "Le serveur a atteint sa limite pour aujourd’hui. Réessayez après minuit UTC.",
  "rate-limited": "Trop de requêtes sont venues d’ici. Réessayez dans une minute.",
};

export const leagues: typeof en.leagues = {
  leagueProblems: LEAGUE_REFUSALS,

  standings: {
    title: "Classement",
    period: "Période",
    periods: { day: "Jour", week: "Semaine", month: "Mois" },
    earlier: "Avant",
    later: "Après",
    rank: "Rang",
    player: "Joueur",
    wins: "Victoires",
    stars: "Étoiles",
    you: "Vous",
    anonymous: "Anonyme",
    unranked: "Pas encore de rang",
    nobody: "Personne n’a d’étoiles sur cette période.",
    more: "Afficher plus",
    loading: "Chargement…",
    failed: "Le serveur n’a pas pu le faire pour l’instant.",
    members,
    scoring: (games) => `Chaque donne du jour rapporte jusqu’à trois étoiles : ${games}.`,
  },

  membership: {
    byWinning: "Vous rejoindrez cette ligue à votre prochaine victoire.",
    logIn: "Se connecter",
    join: "Rejoindre la ligue",
    joining: "Inscription à la ligue…",
    joined: "Vous avez rejoint la ligue.",
    assisted: "Une victoire avec aide vaut une étoile.",
    notCounted:
      "Cette victoire ne rapporte pas d’étoiles ici : seules comptent les donnes du jour de la ligue, tant qu’elles sont ouvertes.",
  },

  myLeagues: {
    title: "Ligues",
    about: "Comparez entre amis vos étoiles des donnes du jour. Seuls ceux qui ont le lien voient une ligue.",
    games: "Jeux d’une nouvelle ligue",
    noGame: "Choisissez au moins un jeu.",
    newName: "Nom d’une nouvelle ligue",
    create: "Créer",
    creating: "Création de la ligue…",
    all: "Toutes mes ligues",
    link: "Lien d’invitation",
    invite: "Inviter des amis",
    invitation: (name) => `Rejoignez ma ligue de solitaire, ${name} :`,
    keepSecret:
      "Cette ligue vous appartient grâce à votre code secret. Gardez-en une copie en lieu sûr : un code perdu ne se récupère pas.",
    showSecret: "Afficher mon code secret",
    manage: "Gérer la ligue",
  },
};
