import type * as en from "../en.js";
import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

export const LEAGUE_PAGES: typeof en.site.leagues = {
  title: "Ligas",
  lead: "Juega los repartos del día contra gente que conoces. Cada reparto da hasta tres estrellas, y con las mismas estrellas se comparte puesto.",
  members,
  refusals: LEAGUE_REFUSALS,
  ownerRefusals: {
    "not-owner": "Solo el propietario de la liga puede hacerlo.",
    "unknown-member": "Ese miembro ya no está en la liga.",
    changed: "Ha cambiado desde que se te preguntó, así que no se ha hecho nada. Vuelve a mirarlo.",
  },

  mine: {
    title: "Tus ligas",
    none: "Aún no estás en ninguna liga. Crea una o abre la invitación de un amigo.",
    owner: "Tuya",
    signed: "Con sesión",
    forSites: "Una liga para tu sitio",
    loseOwner:
      "Estas ligas se quedarían sin propietario, y solo el administrador podría darles otro. Cédelas o elimínalas antes:",
    mayLoseOwner:
      "El servidor no puede decir ahora si tienes alguna liga. Las que tengas se quedarían sin propietario.",
  },

  make: {
    title: "Crear una liga",
    name: "Nombre de la liga",
    games: "Repartos del día que cuentan",
    noGame: "Elige al menos un juego.",
    signed: "Solo para lectores que inician sesión en mi sitio",
    signedNote: "Tu servidor firma un token para cada uno, con una clave que recibes ahora.",
    submit: "Crear la liga",
    made: (name) => `Has creado ${name}.`,
    open: "Abrir la liga",
  },

  secrets: {
    keepSafe:
      "Esta liga es tuya gracias a tu código secreto. Guarda una copia en lugar seguro: un navegador puede olvidarlo, y no se puede recuperar.",
    show: "Mostrar mi código secreto",
    key: "Clave de la liga",
    keyNote: "Solo se muestra esta vez. Guárdala en tu servidor y no la pongas nunca en una página.",
  },

  league: {
    eyebrow: "Liga",
    description: "Una liga privada con los repartos de solitario de cada día. Únete y compara tus estrellas.",
    members: "Miembros",
    nobody: "Aún no se ha unido nadie.",
    more: "Mostrar más",
    invited: "Tienes una invitación",
    joinTitle: "Participa",
    invitedNote:
      "Es gratis y no hace falta cuenta. El nombre es opcional y aparece junto a todas tus victorias.",
    yourName: "Tu nombre",
    join: "Unirme",
    saveName: "Guardar",
    joined: "Te has unido.",
    member: "Estás en esta liga",
    play: "Jugar los repartos del día",
    playOne: "Jugar",
    invite: "Invitar a amigos",
    inviteNote: "Quien tenga este enlace puede ver la liga, y unirse mientras admita miembros.",
    share: "Compartir",
    manage: "Gestionar la liga",
    ownElsewhere: "¿Es tuya esta liga? Gestiónala",
    leave: "Salir de la liga…",
    leaveQuestion: (league) =>
      `Perderás tus estrellas en ${league}. Si vuelves a unirte, solo contarán de nuevo los repartos del día que sigan abiertos.`,
    leaveConfirm: "Salir",
    left: "Ya no estás en esta liga.",
    back: "Clasificación",
  },

  owner: {
    eyebrow: "Gestión",
    title: (name) => `Gestionar ${name}`,
    back: "Volver a la liga",
    askSecret:
      "Esta liga no es del perfil de este navegador. Si la creaste en otro lugar o te la han cedido, introduce ese código secreto o su enlace. Solo se usa en esta página.",
    secret: "Código secreto del propietario",
    unlock: "Continuar",
    wrongSecret: "Ese no es el código secreto del propietario.",
    borrowed: "Estás gestionando esta liga con un código secreto que este navegador no guarda.",
    adoptAsk: "Pasarla al perfil de este navegador…",
    adoptQuestion: (league) =>
      `${league} aparecerá aquí en «Tus ligas». El código secreto o enlace con el que has entrado ya no servirá para gestionarla.`,
    adoptConfirm: "Quedarme con la liga",

    settings: "Ajustes",
    save: "Guardar",
    joining: "Se admiten nuevos miembros",
    public: "Quien tenga el enlace puede ver la clasificación",
    saved: "Guardado.",
    embed: "Insertarla en tu sitio",

    remove: "Expulsar…",
    removeMember: (name) => `Expulsar a ${name}`,
    removeQuestion: (member) => `${member} perderá sus estrellas aquí y no podrá volver con ese perfil.`,
    mayComeBack:
      "Cualquiera puede empezar de cero con un perfil nuevo: deja de admitir miembros para impedirlo.",
    joinedOn: (name, date) => `${name} (miembro desde el ${date})`,
    removed: (name) => `Has expulsado a ${name}.`,

    figures: "Cifras",
    activeMembers: "Miembros que ganaron",
    newMembers: "Miembros nuevos",
    monthStars: "Estrellas",
    winnersByDay: "Miembros que ganaron, por día",
    byDay: "Día a día",
    noFigures: "Nadie ha ganado en este mes.",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    downloadFigures: "Descargar las cifras",

    export: "Exportar",
    exportNote: "La clasificación en un archivo CSV, para una hoja de cálculo.",
    period: "Periodo",
    periods: { day: "Día", week: "Semana", month: "Mes" },
    date: "Una fecha del periodo",
    download: "Descargar",

    key: "Clave",
    replaceKey: "Cambiar la clave…",
    replaceQuestion: (league) =>
      `Nadie podrá iniciar sesión en ${league} hasta que tu servidor tenga la clave nueva. Los miembros conservan su nombre y sus estrellas.`,
    replaceConfirm: "Cambiar la clave",
    replaced: "Se ha cambiado la clave.",

    handOn: "Ceder",
    newOwner: "Nuevo propietario",
    handOnAsk: "Ceder la liga…",
    handOnConfirm: "Ceder la liga",
    byLink: "Quien reciba un enlace mío",
    toMember: (league, member) => `${league} será de ${member}, y ya no podrás gestionarla.`,
    toLink: (league) =>
      `Recibirás un enlace. ${league} será de quien lo tenga, y tu código secreto ya no servirá para gestionarla.`,
    handedTo: (league, member) => `${league} es ahora de ${member}.`,
    handedToLink: (league) => `${league} es ahora de quien tenga este enlace.`,
    newLink: "Enlace del nuevo propietario",
    newLinkNote: "Solo se muestra esta vez, y abre esta página. Envíalo en privado.",
    mayBeHandedOn:
      "El servidor no lo ha confirmado. Guarda este enlace: puede que la liga le pertenezca de todos modos.",

    delete: "Eliminar",
    deleteAsk: "Eliminar la liga…",
    deleteQuestion: (league) =>
      `${league} y su clasificación desaparecerán para todos. No se puede deshacer.`,
    deleteOpen: "Sus miembros conservan sus victorias y rachas.",
    deleteSigned:
      "También se borrarán los perfiles que iniciaron sesión en ella, con sus victorias y rachas.",
    deleteConfirm: "Eliminar la liga",
    deleted: (league) => `Se ha eliminado ${league}.`,
  },

  builder: {
    league: "Liga",
    none: "Ninguna",
    shareUrl: "Los resultados compartidos llevan a",
    lead: "Con una liga, tus visitantes se miden entre sí y no con desconocidos. Se unen con su primera victoria.",
    notCounted: "El reparto de esta mesa no suma estrellas en esa liga.",
    snippets: {
      standings: ["Clasificación", "Pega esto donde deba ir la clasificación de la liga."],
      token: [
        "Sesión de tus lectores",
        "Para cada lector con sesión iniciada, tu servidor sustituye TOKEN por un JWT como este. Para un invitado, lo deja vacío.",
      ],
      link: [
        "Enlaces compartidos, con el iframe",
        "Pon esto después del iframe, para que un enlace compartido abra su reparto en cualquier navegador.",
      ],
    },
  },
};
