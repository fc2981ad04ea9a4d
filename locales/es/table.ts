import type * as en from "../en.js";
import { count, moves } from "./counts.js";

export const VARIANT_NAMES = {
  "spider-1": "Spider (1 palo)",
  "spider-2": "Spider (2 palos)",
  "spider-4": "Spider (4 palos)",
  paeckchen: "Päckchen",
  "klondike-1": "Klondike (1 carta)",
  "klondike-3": "Klondike (3 cartas)",
  freecell: "FreeCell",
};

export const table: typeof en.table = {
  variants: VARIANT_NAMES,
  games: { klondike: "Klondike", spider: "Spider", freecell: "FreeCell", paeckchen: "Päckchen" },
  options: {
    "spider-1": "1 palo",
    "spider-2": "2 palos",
    "spider-4": "4 palos",
    paeckchen: "",
    "klondike-1": "1 carta",
    "klondike-3": "3 cartas",
    freecell: "",
  },
  statuses: { winnable: "", unwinnable: "sin solución", unchecked: "sin comprobar" },
  assisted: "con ayuda",
  standIn: "Provisional",
  number: "N.º",
  seed: "Semilla",
  choose: "Elegir un reparto",
  moves: "Jugadas",
  target: "Meta",
  par: "Par",
  score: "Puntos",
  time: "Tiempo",
  undo: "Deshacer",
  redo: "Rehacer",
  hint: "Pista",
  restart: "Reiniciar",
  menu: "Menú",

  loading: "Repartiendo…",
  warnings: {
    unchecked: "Este reparto está sin comprobar: puede no tener solución.",
    unwinnable: "Este reparto no tiene solución.",
  },

  buttons: (labels) => `${count(labels.length, { one: "Botón", other: "Botones" })}: ${labels.join(", ")}.`,
  won: (n) => `¡Has ganado en ${moves(n)}!`,
  sending: "",
  recorded: "",
  kept: "Tu victoria está guardada y se enviará en cuanto sea posible.",
  keptInPage: "Tu victoria aún no se ha enviado y se perderá si cierras la página.",

  standInNote: "Este reparto es provisional.",
  realDeal: "Jugar el reparto real",

  retry: "Reintentar",
  localDeal: "Jugar un reparto resuelto aquí",
  unreachable: "El servidor no responde.",
  partMissing: "Esta parte no se ha podido cargar.",
  mayReload: "Si sigue fallando, recarga la página: tu partida está guardada.",

  notSent: "Esta victoria no se envía a ningún servidor.",
  refused: "El servidor ha rechazado esta victoria:",
  losses: {
    "no-moves": "Has perdido: no quedan jugadas.",
    "too-few-cards": "Has perdido: no quedan cartas para llenar las columnas y repartir.",
    "repeated-deal": "Has perdido: los montones se repiten. Este reparto no tiene solución.",
  },
  redealt: (times) => `Se ha recogido ${times} veces, porque no salía ninguna jugada.`,
  restarted: "De vuelta al principio. Con «Deshacer» recuperas la partida.",
  canFinish: "El resto de la partida sale solo.",
  finish: "Terminar",
  results: "Resultado",
  review: "Análisis",
  winnableDeal: "Jugar un reparto con solución",
  notSaved: "Esta partida no se puede guardar. Se perderá si cierras la página.",
  notSignedIn: "No se ha podido iniciar tu sesión. Tus victorias esperarán hasta entonces.",
  playingAsGuest: "No se ha podido iniciar tu sesión. Juegas como invitado.",
  otherDeal: "Este no es el reparto de esta página.",
  pagesDeal: "Volver al reparto de esta página",
  olderDeal: "Te espera un nuevo reparto del día.",
  todaysDeal: "Jugar el reparto del día",
  otherCopy: (n) => `Tienes otra partida de este reparto, con ${moves(n)}.`,
  switchCopy: "Cambiar a la otra partida",
  savedGame: (game) => `Tienes una partida sin terminar: ${game}.`,
  resume: "Continuarla",
  guestGames: "Aquí se han jugado partidas como invitado. ¿Son tuyas?",
  bringGames: "Quedarme con ellas",
  leaveGames: "Dejarlas",

  hintCosts:
    "Una pista es una ayuda: una victoria en este reparto contará para tu racha, con una estrella y sin puesto.",
  helpCosts:
    "Esto es una ayuda: una victoria en este reparto contará para tu racha, con una estrella y sin puesto.",
  laterGo:
    "Tu victoria y sus estrellas se mantienen. Después, otro intento en este reparto contará con ayuda.",
  showHint: "Ver la pista",
  alwaysShowHints: "Verla y no preguntar más",
  takeHelp: "Continuar",
  declineHelp: "Ahora no",

  badAttribute: (attribute, examples) => `${attribute} no es válido. Admite: ${examples}.`,
  noApi: "La mesa necesita el atributo api o seed.",
  noSuchDeal: (deal) => `El reparto «${deal}» no existe, o aún no.`,
  unavailable: (status) => `El servidor no envía repartos ahora (${status}).`,
};
