import type * as en from "../en.js";
import { members } from "./counts.js";

export const LEAGUE_REFUSALS = {
  "unknown-league": "Esta liga no existe o se ha eliminado.",
  "members-only":
    "Inicia sesión para jugar en esta liga y ver su clasificación. Tu nombre, tus estrellas y tu racha te seguirán a cualquier dispositivo.",
  "sign-in-needed": "Para jugar en esta liga, inicia sesión en el sitio de su propietario.",
  "joining-closed": "Esta liga no admite nuevos miembros.",
  "member-removed": "El propietario te ha expulsado de esta liga.",
  "account-removed": "El propietario te ha expulsado de esta liga.",
  "invalid-token": "No se ha podido iniciar tu sesión en esta liga. Recarga la página o vuelve a entrar.",
  "token-expired": "Tu sesión en esta liga ha caducado. Recarga la página o vuelve a entrar.",
  "league-player": "Un perfil con sesión en una liga no puede participar en otra.",
  "too-many-leagues": "Puedes estar en diez ligas y tener diez propias. Con esta pasarías del límite.",
  "leagues-off": "El administrador ha desactivado la creación de ligas.",
  "invalid-name": "Ese nombre no sirve. El nombre de una liga tiene de 1 a 48 caracteres visibles.",
  "name-blocked": "Ese nombre no está permitido aquí. Elige otro.",
  "player-barred": "El administrador ha bloqueado este perfil.",
  "cap-reached": "El servidor ha llegado a su límite de hoy. Reinténtalo tras la medianoche UTC.",
  "rate-limited": "Han llegado demasiadas peticiones desde aquí. Reinténtalo en un minuto.",
};

export const leagues: typeof en.leagues = {
  leagueProblems: LEAGUE_REFUSALS,

  standings: {
    title: "Clasificación",
    period: "Periodo",
    periods: { day: "Día", week: "Semana", month: "Mes" },
    earlier: "Antes",
    later: "Después",
    rank: "Puesto",
    player: "Jugador",
    wins: "Victorias",
    stars: "Estrellas",
    you: "Tú",
    anonymous: "Anónimo",
    unranked: "Aún sin puesto",
    nobody: "Nadie tiene estrellas en este periodo.",
    more: "Mostrar más",
    loading: "Cargando…",
    failed: "El servidor no ha podido hacerlo ahora.",
    members,
    scoring: (games) => `Cada reparto del día da hasta tres estrellas: ${games}.`,
  },

  membership: {
    byWinning: "Te unirás a esta liga con tu próxima victoria.",
    logIn: "Iniciar sesión",
    join: "Unirme a la liga",
    joining: "Uniéndote a la liga…",
    joined: "Te has unido.",
    assisted: "Una victoria con ayuda vale una estrella.",
    notCounted:
      "Esta victoria no suma estrellas aquí: solo cuentan los repartos del día de la liga, mientras están abiertos.",
  },

  myLeagues: {
    title: "Ligas",
    about:
      "Compara con tus amigos las estrellas de los repartos del día. Solo ve una liga quien tiene el enlace.",
    games: "Juegos de una liga nueva",
    noGame: "Elige al menos un juego.",
    newName: "Nombre de una liga nueva",
    create: "Crear",
    creating: "Creando la liga…",
    all: "Todas mis ligas",
    link: "Enlace de invitación",
    invite: "Invitar a amigos",
    invitation: (name) => `Únete a mi liga de solitario, ${name}:`,
    keepSecret:
      "Esta liga es tuya gracias a tu código secreto. Guarda una copia en lugar seguro: si se pierde, no se puede recuperar.",
    showSecret: "Mostrar mi código secreto",
    manage: "Gestionar la liga",
  },
};
