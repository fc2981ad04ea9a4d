import type * as en from "../en.js";
import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

export const LEAGUE_PAGES: typeof en.site.leagues = {
  title: "Ligas",
  lead: "Juega los repartos del día contra gente que conoces. Cada reparto da hasta tres estrellas, y con las mismas estrellas se comparte puesto.",
  needsScript: "Esta página necesita JavaScript.",
  members,
  working: "Un momento…",
  failed: "El servidor no lo ha confirmado. Vuelve a intentarlo.",
  retry: "Reintentar",
  cancel: "Cancelar",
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
    play: "Jugar el reparto del día",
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
    invite: "Invitar a amigos",
    inviteNote: "Quien tenga este enlace puede ver la liga, y unirse mientras admita miembros.",
    share: "Compartir",
    manage: "Gestionar la liga",
    leave: "Salir de la liga…",
    leaveQuestion: "Perderás tus estrellas en esta liga, y no las recuperarás si vuelves a unirte.",
    leaveConfirm: "Salir",
    left: "Ya no estás en esta liga.",
    back: "Clasificación",
  },

  owner: {
    eyebrow: "Gestión",
    title: (name) => `Gestionar ${name}`,
    back: "Volver a la liga",
    askSecret:
      "Esta liga no es del perfil de este navegador. Si la creaste en otro sitio o dispositivo, introduce el código secreto de aquel perfil. Solo se usa en esta página.",
    secret: "Código secreto del propietario",
    unlock: "Continuar",
    wrongSecret: "Ese no es el código secreto del propietario.",

    settings: "Ajustes",
    save: "Guardar",
    joining: "Se admiten nuevos miembros",
    public: "Quien tenga el enlace puede ver la clasificación",
    saved: "Guardado.",
    embed: "Insertarla en tu sitio",

    remove: "Expulsar…",
    removeMember: (name) => `Expulsar a ${name}`,
    removeQuestion: "Perderá sus estrellas, y este perfil no podrá volver a unirse.",
    removed: (name) => `Has expulsado a ${name}.`,

    export: "Exportar",
    exportNote: "La clasificación en un archivo CSV, para una hoja de cálculo.",
    period: "Periodo",
    periods: { day: "Día", week: "Semana", month: "Mes" },
    date: "Una fecha del periodo",
    download: "Descargar",

    key: "Clave",
    replaceKey: "Cambiar la clave…",
    replaceQuestion:
      "Nadie podrá iniciar sesión hasta que tu servidor tenga la clave nueva. Los miembros conservan su nombre y sus estrellas.",
    replaceConfirm: "Cambiar la clave",
    replaced: "Se ha cambiado la clave.",

    handOn: "Ceder",
    newOwner: "Nuevo propietario",
    bySecret: "Quien reciba un código secreto nuevo",
    handOnAsk: "Ceder la liga…",
    handOnQuestion: "Ya no podrás gestionarla.",
    handOnConfirm: "Ceder la liga",
    handedOn: "La liga ya tiene nuevo propietario.",
    newSecret: "Código secreto del nuevo propietario",
    newSecretNote: "Solo se muestra esta vez. Envíalo en privado, junto con la dirección de esta página.",
    mayBeHandedOn:
      "El servidor no lo ha confirmado. Guarda este código secreto: puede que la liga le pertenezca de todos modos.",

    delete: "Eliminar",
    deleteAsk: "Eliminar la liga…",
    deleteQuestion: "Su clasificación desaparecerá para todos. No se puede deshacer.",
    deleteSigned:
      "También se borrarán los perfiles que iniciaron sesión en ella, con sus victorias y rachas.",
    deleteConfirm: "Eliminar la liga",
    deleted: "Se ha eliminado la liga.",
  },

  builder: {
    league: "Liga",
    none: "Ninguna",
    shareUrl: "Los resultados compartidos llevan a",
    shareUrlProblem: "Introduce una dirección completa, que empiece por https://.",
    lead: "Con una liga, tus visitantes se miden entre sí y no con desconocidos. Se unen con su primera victoria.",
    notCounted: "El reparto de esta mesa no suma estrellas en esa liga.",
    snippets: {
      standings: ["Clasificación", "Pega esto donde deba ir la clasificación de la liga."],
      token: [
        "Sesión de tus lectores",
        "Para cada lector con sesión iniciada, tu servidor sustituye TOKEN por un JWT como este.",
      ],
      link: [
        "Enlaces compartidos, con el iframe",
        "Pon esto después del iframe, para que un enlace compartido abra su reparto en cualquier navegador.",
      ],
    },
  },
};
