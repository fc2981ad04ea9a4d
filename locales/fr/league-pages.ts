import type * as en from "../en.js";
import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

export const LEAGUE_PAGES: typeof en.site.leagues = {
  title: "Ligues",
  lead: "Jouez les donnes du jour contre vos proches. Chaque donne rapporte jusqu’à trois étoiles, et à étoiles égales, le rang est le même.",
  members,
  refusals: LEAGUE_REFUSALS,
  ownerRefusals: {
    "not-owner": "Seul le propriétaire de la ligue peut faire cela.",
    "unknown-member": "Ce membre ne fait plus partie de la ligue.",
    changed: "Cela a changé depuis la question : rien n’a été fait. Veuillez vérifier de nouveau.",
  },

  mine: {
    title: "Vos ligues",
    none: "Vous n’êtes encore dans aucune ligue. Créez-en une, ou ouvrez l’invitation d’un ami.",
    owner: "À vous",
    signed: "Avec connexion",
    forSites: "Une ligue pour votre site",
    loseOwner:
      "Ces ligues n’auraient plus de propriétaire, et seul l’administrateur pourrait leur en donner un. Cédez-les ou supprimez-les d’abord :",
    mayLoseOwner:
      "Le serveur ne peut pas dire pour l’instant si vous possédez une ligue. Celles que vous possédez resteraient sans propriétaire.",
  },

  make: {
    title: "Créer une ligue",
    name: "Nom de la ligue",
    games: "Donnes du jour qui comptent",
    noGame: "Choisissez au moins un jeu.",
    signed: "Réservée aux lecteurs connectés sur mon site",
    signedNote: "Votre serveur signe un jeton pour chacun d’eux, avec une clé que vous recevez maintenant.",
    submit: "Créer la ligue",
    made: (name) => `Vous avez créé ${name}.`,
    open: "Ouvrir la ligue",
  },

  secrets: {
    keepSafe:
      "Cette ligue vous appartient grâce à votre code secret. Gardez-en une copie en lieu sûr : un navigateur peut l’oublier, et il ne se récupère pas.",
    show: "Afficher mon code secret",
    key: "Clé de la ligue",
    keyNote:
      "Elle n’est affichée que cette fois. Gardez-la sur votre serveur, et ne la mettez jamais dans une page.",
  },

  league: {
    eyebrow: "Ligue",
    description:
      "Une ligue privée sur les donnes de solitaire du jour. Rejoignez-la et comparez vos étoiles.",
    members: "Membres",
    nobody: "Personne ne l’a encore rejointe.",
    more: "Afficher plus",
    invited: "On vous invite",
    joinTitle: "Participer",
    invitedNote:
      "C’est gratuit et sans compte. Le nom est facultatif ; il apparaît à côté de toutes vos victoires.",
    yourName: "Votre nom",
    join: "Rejoindre",
    saveName: "Enregistrer",
    joined: "Vous avez rejoint la ligue.",
    member: "Vous êtes dans cette ligue",
    play: "Jouer les donnes du jour",
    playOne: "Jouer",
    invite: "Inviter des amis",
    inviteNote:
      "Quiconque a ce lien peut voir la ligue, et la rejoindre tant que les inscriptions sont ouvertes.",
    share: "Partager",
    manage: "Gérer la ligue",
    ownElsewhere: "Cette ligue est à vous ? Gérez-la",
    leave: "Quitter la ligue…",
    leaveQuestion: (league) =>
      `Vous perdrez vos étoiles dans ${league}. Si vous revenez, seules les donnes du jour encore ouvertes compteront de nouveau.`,
    leaveConfirm: "Quitter",
    left: "Vous n’êtes plus dans cette ligue.",
    back: "Classement",
  },

  owner: {
    eyebrow: "Gestion",
    title: (name) => `Gérer ${name}`,
    back: "Retour à la ligue",
    askSecret:
      "Cette ligue n’appartient pas au profil de ce navigateur. Si vous l’avez créée ailleurs, ou si on vous l’a cédée, saisissez ce code secret ou son lien. Il ne sert que sur cette page.",
    secret: "Code secret du propriétaire",
    unlock: "Continuer",
    wrongSecret: "Ce n’est pas le code secret du propriétaire.",
    borrowed: "Vous gérez cette ligue avec un code secret que ce navigateur ne conserve pas.",
    adoptAsk: "La confier au profil de ce navigateur…",
    adoptQuestion: (league) =>
      `${league} figurera ici dans « Vos ligues ». Le code secret ou le lien que vous avez utilisé ne permettra plus de la gérer.`,
    adoptConfirm: "Reprendre la ligue",

    settings: "Réglages",
    save: "Enregistrer",
    joining: "Les inscriptions sont ouvertes",
    public: "Quiconque a le lien peut voir le classement",
    saved: "Enregistré.",
    embed: "L’intégrer à votre site",

    remove: "Retirer…",
    removeMember: (name) => `Retirer ${name}`,
    removeQuestion: (member) => `${member} perdra ses étoiles ici, et ne pourra pas revenir avec ce profil.`,
    mayComeBack:
      "Chacun peut repartir de zéro avec un nouveau profil : fermez les inscriptions pour l’empêcher.",
    joinedOn: (name, date) => `${name} (membre depuis le ${date})`,
    removed: (name) => `${name} ne fait plus partie de la ligue.`,

    figures: "Chiffres",
    activeMembers: "Membres gagnants",
    newMembers: "Nouveaux membres",
    monthStars: "Étoiles",
    winnersByDay: "Membres gagnants, par jour",
    byDay: "Jour par jour",
    noFigures: "Personne n’a gagné ce mois-ci.",
    earlier: "Mois précédent",
    later: "Mois suivant",
    downloadFigures: "Télécharger les chiffres",

    export: "Exporter",
    exportNote: "Le classement en fichier CSV, pour un tableur.",
    period: "Période",
    periods: { day: "Jour", week: "Semaine", month: "Mois" },
    date: "Une date de la période",
    download: "Télécharger",

    key: "Clé",
    replaceKey: "Remplacer la clé…",
    replaceQuestion: (league) =>
      `Personne ne pourra se connecter à ${league} tant que votre serveur n’aura pas la nouvelle clé. Les membres gardent leur nom et leurs étoiles.`,
    replaceConfirm: "Remplacer la clé",
    replaced: "La clé a été remplacée.",

    handOn: "Céder",
    newOwner: "Nouveau propriétaire",
    handOnAsk: "Céder la ligue…",
    handOnConfirm: "Céder la ligue",
    byLink: "La personne à qui j’enverrai un lien",
    toMember: (league, member) =>
      `${member} sera propriétaire de ${league}, et vous ne pourrez plus la gérer.`,
    toLink: (league) =>
      `Vous recevrez un lien. Quiconque l’aura sera propriétaire de ${league}, et votre code secret ne permettra plus de la gérer.`,
    handedTo: (league, member) => `${member} est maintenant propriétaire de ${league}.`,
    handedToLink: (league) => `${league} appartient maintenant à quiconque a ce lien.`,
    newLink: "Lien du nouveau propriétaire",
    newLinkNote: "Il n’est affiché que cette fois, et ouvre cette page. Transmettez-le en privé.",
    mayBeHandedOn:
      "Le serveur ne l’a pas confirmé. Gardez ce lien : la ligue lui appartient peut-être malgré tout.",

    delete: "Supprimer",
    deleteAsk: "Supprimer la ligue…",
    deleteQuestion: (league) =>
      `${league} et son classement disparaîtront pour tout le monde. C’est irréversible.`,
    deleteOpen: "Ses membres gardent leurs victoires et leurs séries.",
    deleteSigned:
      "Les profils qui s’y sont connectés seront effacés aussi, avec leurs victoires et leurs séries.",
    deleteConfirm: "Supprimer la ligue",
    deleted: (league) => `${league} a été supprimée.`,
  },

  builder: {
    league: "Ligue",
    none: "Aucune",
    shareUrl: "Les résultats partagés mènent à",
    lead: "Avec une ligue, vos visiteurs se mesurent entre eux plutôt qu’à des inconnus. Ils la rejoignent à leur première victoire.",
    notCounted: "La donne de cette table ne rapporte pas d’étoiles dans cette ligue.",
    snippets: {
      standings: ["Classement", "Collez ceci là où le classement de la ligue doit apparaître."],
      token: [
        "Connecter vos lecteurs",
        "Pour chaque lecteur connecté, votre serveur remplace TOKEN par un JWT comme celui-ci. Pour un invité, il le laisse vide.",
      ],
      link: [
        "Liens partagés, avec l’iframe",
        "Placez ceci après l’iframe, pour qu’un lien partagé ouvre sa donne dans tous les navigateurs.",
      ],
    },
  },
};
