import type * as en from "../en.js";
import { members } from "./counts.js";
import { LEAGUE_REFUSALS } from "./leagues.js";

export const LEAGUE_PAGES: typeof en.site.leagues = {
  title: "Ligen",
  lead: "Tritt in den Spielen des Tages gegen Leute an, die du kennst. Jedes Spiel bringt bis zu drei Sterne, und wer gleich viele hat, teilt sich den Platz.",
  members,
  refusals: LEAGUE_REFUSALS,
  ownerRefusals: {
    "not-owner": "Das kann nur die Leitung der Liga.",
    "unknown-member": "Dieses Mitglied ist nicht mehr in der Liga.",
    changed: "Das hat sich seit der Frage geändert, darum ist nichts geschehen. Bitte sieh noch einmal nach.",
  },

  mine: {
    title: "Deine Ligen",
    none: "Du bist noch in keiner Liga. Gründe eine oder öffne eine Einladung.",
    owner: "Deine",
    signed: "Mit Anmeldung",
    forSites: "Eine Liga für deine Website",
    loseOwner:
      "Diese Ligen hätten keine Leitung mehr, und nur der Betreiber könnte ihnen eine geben. Übergib oder lösche sie zuerst:",
    mayLoseOwner:
      "Der Server kann gerade nicht sagen, ob du eine Liga leitest. Jede, die du leitest, bliebe ohne Leitung.",
  },

  make: {
    title: "Liga gründen",
    name: "Name der Liga",
    games: "Spiele des Tages, die zählen",
    noGame: "Wähle mindestens ein Spiel.",
    signed: "Nur für Leute, die sich auf meiner Website anmelden",
    signedNote:
      "Dein Server signiert für jede Person ein Token, mit einem Signaturschlüssel, den du jetzt bekommst.",
    submit: "Liga gründen",
    made: (name) => `Du hast ${name} gegründet.`,
    open: "Liga öffnen",
  },

  secrets: {
    keepSafe:
      "Du leitest diese Liga mit dem Schlüssel deines Profils. Bewahre eine Kopie sicher auf: Ein Browser kann ihn vergessen, und er lässt sich nicht ersetzen.",
    show: "Meinen Schlüssel zeigen",
    key: "Signaturschlüssel der Liga",
    keyNote:
      "Er wird nur jetzt gezeigt. Bewahre ihn auf deinem Server auf und schreibe ihn nie in eine Seite.",
  },

  league: {
    eyebrow: "Liga",
    description:
      "Eine private Liga mit den Solitär-Spielen des Tages. Tritt bei und vergleiche deine Sterne.",
    members: "Mitglieder",
    nobody: "Noch ist niemand beigetreten.",
    more: "Mehr zeigen",
    invited: "Du bist eingeladen",
    joinTitle: "Mitspielen",
    invitedNote:
      "Das ist kostenlos und geht ohne Konto. Ein Name ist freiwillig und steht neben all deinen Siegen.",
    yourName: "Dein Name",
    join: "Beitreten",
    saveName: "Speichern",
    joined: "Du bist beigetreten.",
    member: "Du bist in dieser Liga",
    play: "Zu den Spielen des Tages",
    playOne: "Spielen",
    invite: "Freunde einladen",
    inviteNote: "Wer diesen Link hat, sieht die Liga und kann beitreten, solange sie Mitglieder aufnimmt.",
    share: "Teilen",
    manage: "Liga verwalten",
    ownElsewhere: "Leitest du diese Liga? Zur Verwaltung",
    leave: "Liga verlassen …",
    leaveQuestion: (league) =>
      `Deine Sterne in ${league} verfallen. Trittst du wieder bei, zählen nur die Spiele des Tages erneut, die noch offen sind.`,
    leaveConfirm: "Verlassen",
    left: "Du bist nicht mehr in dieser Liga.",
    back: "Tabelle",
  },

  owner: {
    eyebrow: "Verwaltung",
    title: (name) => `${name} verwalten`,
    back: "Zurück zur Liga",
    askSecret:
      "Das Profil in diesem Browser leitet diese Liga nicht. Hast du sie anderswo gegründet oder übergeben bekommen, gib den Schlüssel oder seinen Link ein. Er gilt nur auf dieser Seite.",
    secret: "Schlüssel der Leitung",
    unlock: "Weiter",
    wrongSecret: "Das ist nicht der Schlüssel der Leitung.",
    borrowed: "Du verwaltest diese Liga mit einem Schlüssel, den dieser Browser nicht behält.",
    adoptAsk: "Dem Profil in diesem Browser übergeben …",
    adoptQuestion: (league) =>
      `${league} steht dann hier unter „Deine Ligen“. Mit dem Schlüssel oder Link, mit dem du gekommen bist, lässt sie sich nicht mehr verwalten.`,
    adoptConfirm: "Liga übernehmen",

    settings: "Einstellungen",
    save: "Speichern",
    joining: "Neue Mitglieder können beitreten",
    public: "Wer den Link hat, sieht die Tabelle",
    saved: "Gespeichert.",
    embed: "Auf deiner Website einbetten",

    remove: "Entfernen …",
    removeMember: (name) => `${name} entfernen`,
    removeQuestion: (member) =>
      `${member} verliert die Sterne hier und kann mit diesem Profil nicht zurückkommen.`,
    mayComeBack:
      "Mit einem neuen Profil kann jede Person von vorn anfangen. Nimm keine neuen Mitglieder mehr auf, um das zu verhindern.",
    joinedOn: (name, date) => `${name} (beigetreten am ${date})`,
    removed: (name) => `${name} wurde entfernt.`,

    figures: "Zahlen",
    activeMembers: "Mitglieder mit Sieg",
    newMembers: "Neue Mitglieder",
    monthStars: "Sterne",
    winnersByDay: "Mitglieder mit Sieg, nach Tagen",
    byDay: "Tag für Tag",
    noFigures: "In diesem Monat hat niemand gewonnen.",
    earlier: "Monat davor",
    later: "Monat danach",
    downloadFigures: "Zahlen herunterladen",

    export: "Exportieren",
    exportNote: "Die Tabelle als CSV-Datei, für eine Tabellenkalkulation.",
    period: "Zeitraum",
    periods: { day: "Tag", week: "Woche", month: "Monat" },
    date: "Ein Datum darin",
    download: "Herunterladen",

    key: "Signaturschlüssel",
    replaceKey: "Signaturschlüssel ersetzen …",
    replaceQuestion: (league) =>
      `Niemand kann sich bei ${league} anmelden, bis dein Server den neuen hat. Die Mitglieder behalten Namen und Sterne.`,
    replaceConfirm: "Signaturschlüssel ersetzen",
    replaced: "Der Signaturschlüssel wurde ersetzt.",

    handOn: "Übergeben",
    newOwner: "Neue Leitung",
    handOnAsk: "Liga übergeben …",
    handOnConfirm: "Liga übergeben",
    byLink: "Wem ich einen Link schicke",
    toMember: (league, member) =>
      `${member} leitet dann ${league}, und du kannst die Liga nicht mehr verwalten.`,
    toLink: (league) =>
      `Du bekommst einen Link. Wer ihn hat, leitet ${league}, und mit deinem eigenen Schlüssel lässt sich die Liga nicht mehr verwalten.`,
    handedTo: (league, member) => `${member} leitet jetzt ${league}.`,
    handedToLink: (league) => `Wer diesen Link hat, leitet jetzt ${league}.`,
    newLink: "Link für die neue Leitung",
    newLinkNote: "Er wird nur jetzt gezeigt und öffnet diese Seite. Gib ihn vertraulich weiter.",
    mayBeHandedOn:
      "Der Server hat das nicht bestätigt. Bewahre diesen Link auf: Vielleicht gehört die Liga trotzdem schon zu ihm.",

    delete: "Löschen",
    deleteAsk: "Liga löschen …",
    deleteQuestion: (league) =>
      `${league} und die Tabelle verschwinden für alle. Das lässt sich nicht rückgängig machen.`,
    deleteOpen: "Die Mitglieder behalten ihre Siege und Serien.",
    deleteSigned:
      "Auch die Profile, die bei ihr angemeldet sind, werden gelöscht, mit ihren Siegen und Serien.",
    deleteConfirm: "Liga löschen",
    deleted: (league) => `${league} wurde gelöscht.`,
  },

  builder: {
    league: "Liga",
    none: "Keine",
    shareUrl: "Geteilte Ergebnisse führen zu",
    lead: "Mit einer Liga messen sich deine Gäste miteinander statt mit Fremden. Sie treten mit ihrem ersten Sieg bei.",
    notCounted: "Das Spiel dieses Tischs bringt in dieser Liga keine Sterne.",
    snippets: {
      standings: ["Tabelle", "Füge das dort ein, wo die Tabelle der Liga stehen soll."],
      token: [
        "Anmeldung",
        "Für jede angemeldete Person ersetzt dein Server TOKEN durch ein JWT wie dieses. Für Gäste bleibt die Stelle leer.",
      ],
      link: [
        "Geteilte Links, mit dem Iframe",
        "Setze das hinter den Iframe, damit ein geteilter Link sein Spiel in jedem Browser öffnet.",
      ],
    },
  },
};
