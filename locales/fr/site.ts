import type * as en from "../en.js";
import { count, moves, players, wins } from "./counts.js";
import { LEAGUE_PAGES } from "./league-pages.js";
import { VARIANT_NAMES } from "./table.js";

export const site: typeof en.site = {
  locale: "fr",
  languageName: "Français",
  variants: VARIANT_NAMES,
  games: { spider: "Spider", paeckchen: "Päckchen", klondike: "Klondike", freecell: "FreeCell" },
  options: {
    "spider-1": "1 couleur",
    "spider-2": "2 couleurs",
    "spider-4": "4 couleurs",
    paeckchen: "face visible",
    "klondike-1": "1 carte",
    "klondike-3": "3 cartes",
    freecell: "classique",
  },
  difficulties: { easy: "Facile", medium: "Moyenne", hard: "Difficile" },
  statuses: { winnable: "Gagnable", unwinnable: "Non gagnable", unchecked: "Non vérifiée" },
  par: (par) => `Par ${par}`,
  target: (target) => `Objectif ${target}`,
  stars: (n) => count(n, { one: "# étoile", other: "# étoiles" }),
  moves,

  frame: {
    skip: "Aller au contenu",
    menu: "Site",
    today: "Aujourd’hui",
    calendar: "Calendrier",
    library: "Donnes",
    me: "Mes parties",
    leagues: "Ligues",
    guides: "Règles",
    builder: "Intégrer",
    game: "Jeu",
    variant: "Variante",
    openMenu: "Pages",
    languages: "Langue",
    api: "Référence de l’API",
    feed: "Flux",
    legalNotice: "Mentions légales",
    privacyPolicy: "Confidentialité",
    picture: "Des cartes en éventail sur un tapis vert",
    privacy:
      "Ni compte, ni cookies, ni publicité. Vos séries tiennent à un code secret qui reste dans ce navigateur.",
    expiry: (n) =>
      `Le détail des victoires est effacé après ${count(n, { one: "# jour", other: "# jours" })}. Les séries et les étoiles restent.`,
    needsScript: "La table de jeu nécessite JavaScript.",
    copy: "Copier",
    copied: "Copié",
    copyFailed: "Sélectionné : à vous de copier",
  },

  today: {
    title: "Les donnes du jour",
    description:
      "Chaque jour, de nouvelles donnes de Klondike, Spider, FreeCell et Päckchen, garanties gagnables. Gratuit et sans compte.",
    lead: "Les mêmes cartes pour tous. Atteignez l’objectif pour trois étoiles.",
    streak: (n) => count(n, { one: "Une série de # jour", other: "Une série de # jours" }),
    more: "Et aussi",
    cards: {
      calendar: [
        "Un jour manqué ?",
        "Toutes les donnes passées restent dans le calendrier, avec vos victoires.",
      ],
      library: [
        "Encore une partie",
        "Des donnes numérotées, de faciles à difficiles, chacune avec son objectif.",
      ],
      guides: ["Gagner plus souvent", "Les règles et les bons réflexes, sur de vraies positions."],
      builder: ["Une table pour votre site", "Choisissez un jeu et ses teintes, puis collez deux lignes."],
    },
  },

  marks: {
    won: "Gagnée",
    today: "Gagnée aujourd’hui",
    unfinished: "En cours",
    waiting: "Gagnée, pas encore envoyée",
    waitingWins: (n) =>
      count(n, {
        one: "# victoire attend sur cet appareil. Elle sera envoyée dès que le serveur l’acceptera.",
        other:
          "# victoires attendent sur cet appareil. Elles seront envoyées dès que le serveur les acceptera.",
      }),
    unavailable:
      "Vos victoires et vos séries ne peuvent pas être chargées pour l’instant. Elles ne sont pas perdues.",
    retry: "Réessayer",
    resume: "Parties en cours",
  },

  offline: {
    title: "Pas de connexion",
    lead: "Cette page a besoin du réseau. Vos parties enregistrées se jouent sans lui, comme les donnes du jour si elles ont été chargées à temps.",
    language: "Cette langue demande une connexion. Elle sera utilisée dès qu’il y en aura une.",
  },

  feed: {
    title: "Les donnes du jour",
    invitation: "Les mêmes cartes pour tous, gratuitement et sans compte.",
  },

  calendar: {
    title: "Calendrier",
    description: (variant) => `Toutes les donnes du jour de ${variant}, prêtes à jouer.`,
    lead: "Une donne du jour gagnée, quel que soit le jeu, remplit sa case, même bien plus tard.",
    streakNote:
      "Une victoire prolonge votre série tant que la donne est ouverte : le jour même, et environ un jour avant et après.",
    months: "Mois",
    earlier: "Mois précédent",
    later: "Mois suivant",
    empty: "Il n’y a aucune donne ce mois-là.",
    wonOnTime: "Gagnée à temps",
    wonLater: "Gagnée plus tard",
    allGames: "Étoiles, tous jeux réunis",
    starsOfDay: (n) => count(n, { one: "# étoile, tous jeux réunis", other: "# étoiles, tous jeux réunis" }),
    wonIn: (variant) => `Gagnée à ${variant}`,
    medals: { bronze: "le bronze", silver: "l’argent", gold: "l’or" },
    earned: {
      bronze: "Un mois de bronze.",
      silver: "Un mois d’argent.",
      gold: "Un mois d’or : vous avez gagné chaque jour.",
    },
    toGo: (n, medal) => `${count(n, { one: "Encore # jour", other: "Encore # jours" })} pour ${medal}.`,
  },

  library: {
    title: (variant) => `Toutes les donnes de ${variant}`,
    count: (n) => count(n, { one: "# donne", other: "# donnes" }),
    lead: "Toutes sont gagnables. Atteignez l’objectif sans aide pour trois étoiles.",
    difficulty: "Difficulté",
    any: "Toutes",
    pages: "Numéros de donne",
    number: "Numéro de donne",
    go: "Jouer",
    random: "Donne au hasard",
    empty: "Aucune donne de cette page ne correspond.",
    classic: "Les numéros sont les numéros classiques, et vous pouvez en saisir tout autre.",
    anyNumber: "Numéro",
  },

  deal: {
    numbered: (number) => `Donne ${number}`,
    seeded: (seed) => `Graine ${seed}`,
    description: (name) => `Jouez à ${name}, et comparez vos coups à ceux des autres.`,
    neighbours: "Autres donnes",
    previous: "Précédente",
    next: "Suivante",
    starsTitle: "Étoiles",
    withinTarget: (target) => `Gagner sans aide en ${moves(target)} ou moins`,
    unaided: "Gagner sans aide",
    assisted: "Gagner avec l’aide du solveur",
    parNote: (par) => `Le par est de ${par} : c’est le résultat du solveur, qui voit toutes les cartes.`,
    share: "Faites passer",
    copyLink: "Copier le lien",
    embed: "Intégrer cette donne",
    rules: "Comment jouer",
    yourWin: "Ouvrir la page de votre victoire",
  },

  leaderboard: {
    title: "Palmarès ouvert",
    onTheDay: "Palmarès ouvert : le jour même",
    since: "Palmarès ouvert : depuis",
    about: "Le moins de coups en tête. Tout le monde peut y figurer, même les programmes.",
    you: "Vous",
    more: "Afficher plus",
    unavailable: "Le palmarès ne peut pas être actualisé pour l’instant.",
    empty: "Personne n’est encore classé. Le premier rang vous attend.",
    players,
    rank: "Rang",
    player: "Joueur",
    moves: "Coups",
    nameless: "Anonyme",
  },

  win: {
    title: (name, n) => `${name ? `${name} a gagné` : "Gagné"} en ${moves(n)}`,
    description: (deal) => `${deal}. Jouez les mêmes cartes, et comparez vos deux parties.`,
    rank: (rank) => `Rang ${rank.toLocaleString("fr")}`,
    score: (score) => count(score, { one: "# point", other: "# points" }),
    assisted: "Avec l’aide du solveur",
    sealed:
      "La rediffusion reste sous scellés tant que cette donne du jour est ouverte, pour ne rien dévoiler.",
    play: "La page de la donne",
    game: "La partie",
    challenge: "Les mêmes cartes. Ferez-vous mieux ?",
    yours: "Votre victoire. Faites-en un défi.",
    replay: "Rediffusion",
    review: "Analyse",
    erased: "Cette victoire a été effacée. Votre partie continue.",
  },

  comparison: {
    title: "Les deux parties",
    pending: "Gagnez cette donne, et votre partie s’affichera ici, à côté de celle-ci.",
    you: "Vous",
    them: "Adversaire",
    stars: "Étoiles",
    fewer: (n) => `Il vous a fallu ${moves(n)} de moins.`,
    more: (n) => `Il vous a fallu ${moves(n)} de plus.`,
    level: "Égalité, au coup près.",
    see: "Comparer",
    progress: "Cartes retournées et sorties, coup par coup",
    youHadHelp: "Votre adversaire a gagné sans aide, et vous avec.",
    theyHadHelp: "Vous avez gagné sans aide, et votre adversaire avec.",
  },

  me: {
    title: "Mes parties",
    lead: "Vos victoires suivent votre profil sur tous vos appareils. Les autres parties ne sont comptées que sur celui-ci.",
    needsScript: "Cette page nécessite JavaScript.",
    played: "Jouées",
    won: "Gagnées",
    stars: "Étoiles",
    streak: "Série",
    longest: "Meilleure série",
    chart: "Coups par rapport à l’objectif",
    chartTarget: "Objectif",
    chartSummary: (within, n) => `Atteint ${within} fois sur ${wins(n)}.`,
    wins: "Victoires",
    more: "Afficher plus",
    untried: "À essayer :",
    expired:
      "Vos anciennes victoires ont expiré. Elles comptent toujours, et leurs étoiles figurent dans le calendrier et parmi les donnes.",
    nothingYet: "Pas encore de partie",
    invitation: "Votre série, vos étoiles et vos parties en cours se retrouveront ici.",
  },

  player: {
    title: "Votre profil",
    none: "Votre profil naît avec votre première victoire. Si vous en avez un sur un autre appareil, ouvrez-y « Mes parties » et choisissez « Afficher le lien ».",
    name: "Nom",
    nameNote: "Il apparaît à côté de vos victoires. Laissez-le vide pour rester anonyme.",
    save: "Enregistrer",
    waiting: "Un instant…",
    saved: (name) => (name ? `Vous vous appelez désormais ${name}.` : "Votre nom a été retiré."),
    refusals: {
      "invalid-name": "Un nom compte de 1 à 24 caractères visibles, sans caractères de contrôle.",
      "name-removed": "L’administrateur a retiré ce nom. Choisissez-en un autre.",
      "name-blocked": "Ce nom n’est pas permis ici. Choisissez-en un autre.",
      "name-fixed": "Votre nom vient du site sur lequel vous avez un compte.",
      "player-barred": "L’administrateur a bloqué ce profil.",
      "rate-limited": "Trop de tentatives. Réessayez dans une minute.",
      "cap-reached": "Plus aucune modification n’est acceptée aujourd’hui. Réessayez demain.",
    },
    failed: "Le serveur ne l’a pas confirmé. Veuillez réessayer.",
    carry: "Jouer sur un autre appareil",
    carryNote:
      "Scannez-y le code QR, ou ouvrez-y le lien. Il rétablit aussi votre profil si ce navigateur l’oublie. Quiconque l’a peut jouer à votre place : gardez-le pour vous.",
    showLink: "Afficher le lien",
    hideLink: "Masquer le lien",
    code: "Code QR du lien",
    data: "Vos données",
    dataNote:
      "Votre nom, vos ligues, vos victoires avec tous leurs coups, et les parties enregistrées sur cet appareil.",
    download: "Télécharger",
    erase: "Effacer…",
    eraseQuestion: "Effacer votre profil ?",
    eraseNote:
      "Votre nom, vos victoires, vos séries et vos places dans les ligues disparaîtront du serveur, et vos parties enregistrées de cet appareil. C’est irréversible.",
    eraseConfirm: "Tout effacer",
    erased: "Votre profil a été effacé.",
    cancel: "Annuler",
    deviceOnly:
      "Le serveur est injoignable : le fichier ne contient que ce qui est sur cet appareil. Réessayez plus tard pour le reste.",
  },

  arrival: {
    question: "Jouer avec ce profil ?",
    checking: "Recherche du profil…",
    summary: (name, n) => `${name}, avec ${wins(n)}`,
    unknown: "Le serveur ne connaît aucune victoire de ce profil. Le lien est peut-être incomplet.",
    unchecked: "Ce profil ne peut pas être consulté pour l’instant.",
    stays: (player) =>
      `Le profil actuel de cet appareil${player ? ` (${player})` : ""} garde tout. Vous pourrez y revenir depuis cette page.`,
    confirm: "Jouer avec ce profil",
    done: "Cet appareil utilise désormais ce profil.",
    notKept: "Ce navigateur n’enregistre rien : vous n’avez ce profil que sur cette page.",
    already: "Cet appareil utilise déjà ce profil.",
    broken: "Ce lien ne contient aucun profil. Il a peut-être été tronqué.",
  },

  others: {
    enter: "Apporter un profil ici",
    enterNote: "Collez le lien donné par « Mes parties » sur l’autre appareil, ou son code secret.",
    next: "Continuer",
    former: "Profils précédents de cet appareil",
    unnamed: "Un profil précédent",
    back: "Y revenir",
    merge: "Fusionner…",
    wouldMove: (games, n) =>
      `${count(games, { one: "# partie enregistrée", other: "# parties enregistrées" })} et ${wins(n)} passeront définitivement à votre profil actuel.`,
    wouldStay:
      "Les victoires plus anciennes, celles d’autres appareils et le nom restent au profil précédent.",
    mergeConfirm: "Les transférer",
    merged:
      "Les parties appartiennent désormais à votre profil actuel. Leurs victoires suivront dès que le serveur les acceptera.",
  },

  guide: {
    contents: "Sur cette page",
    play: "Jouer la donne du jour",
    record: "Le solveur, qui voit toutes les cartes",
    coachRecord: "L’entraîneur, qui ne voit que ce que vous voyez et n’annule rien",
    played: "Jouées",
    tried: "Essayées",
    won: "Gagnées",
    unwinnable: "Non gagnables",
    undecided: "Indécises",
    unavailable: "Les chiffres ne peuvent pas être chargés pour l’instant.",
  },

  builder: {
    title: "Une table pour votre site",
    lead: "Réglez, essayez, copiez le code. Sans clé ni cookie.",
    settings: "Réglages",
    deal: "Donne",
    deals: {
      daily: "La donne du jour",
      random: "Une donne au hasard",
      date: "Une date",
      number: "Un numéro",
      seed: "Une graine",
    },
    values: { date: "Date", number: "Numéro de donne", seed: "Graine" },
    numberRange: (last) => `Les donnes de ce jeu vont de 1 à ${last}.`,
    notOpenYet: "Ce jour n’a pas commencé. La table l’indiquera d’ici là.",
    incomplete: "Corrigez le réglage signalé pour obtenir le code.",
    theme: "Thème",
    themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
    language: "Langue",
    automatic: "Automatique",
    colours: "Teintes",
    palettes: { standard: "Classique", ocean: "Océan", wine: "Bordeaux", slate: "Ardoise", plum: "Prune" },
    parts: { felt: "Tapis", back: "Dos des cartes", accent: "Accent" },
    variants: "Variantes proposées aux visiteurs",
    pictures: { "back-image": "Image au dos des cartes", "felt-image": "Image sur le tapis" },
    loginUrl: "Page de connexion des invités d’une ligue signée",
    addressProblem: "Indiquez une adresse complète, commençant par https://.",
    options: "Options",
    switches: {
      "no-picker": "Ne proposer que cette donne",
      "no-hints": "Pas d’indices",
      "no-leaderboard": "Pas de palmarès",
      "no-record": "Ne pas envoyer les victoires",
      "no-storage": "Ne rien enregistrer sur l’appareil",
    },
    preview: "Votre table",
    snippets: {
      script: ["Script", "Collez ceci là où la table doit apparaître. Elle s’adapte à la place disponible."],
      iframe: ["Iframe", "Pour les sites qui suppriment les scripts ou les balises inconnues."],
      csp: [
        "Content Security Policy",
        "Si votre site en a une, elle doit autoriser ces sources, et avec img-src celles de vos images. Une iframe n’a besoin que de la dernière.",
      ],
      css: [
        "Feuille de style",
        "Si votre politique interdit les attributs style, réglez plutôt les teintes et les images ainsi.",
      ],
    },
  },

  leagues: LEAGUE_PAGES,

  errors: {
    missing: [
      "Cette carte n’est pas dans le jeu",
      "Il n’y a pas de page à cette adresse. Vérifiez le lien, ou repartez du début.",
    ],
    "unknown-variant": [
      "Jeu introuvable",
      "Ce jeu n’est pas proposé ici. La page d’accueil présente ceux qui le sont.",
    ],
    "unknown-number": ["Donne introuvable", "Aucune donne ne porte ce numéro."],
    "unknown-seed": ["Graine introuvable", "Une graine est un nombre entier de 0 à 4294967295."],
    "unknown-date": [
      "Pas de donne ce jour-là",
      "La date est mal saisie, ou précède la première donne du jour.",
    ],
    "not-open": [
      "Pas encore distribuée",
      "Les cartes de ce jour restent dans leur étui jusqu’à ce qu’il commence.",
    ],
    "unknown-win": [
      "Victoire introuvable",
      "Le lien est peut-être incomplet, ou la victoire a été effacée ou a expiré.",
    ],
    "unknown-league": ["Ligue introuvable", "Le lien est peut-être incomplet, ou la ligue a été supprimée."],
    unavailable: [
      "De retour dans un instant",
      "Cette page ne peut pas être chargée pour l’instant. Veuillez réessayer sous peu.",
    ],
    home: "Jouer les donnes du jour",
  },
};
