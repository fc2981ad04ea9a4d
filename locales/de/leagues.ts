import type * as en from "../en.js";
import { members } from "./counts.js";

export const LEAGUE_REFUSALS = {
  "unknown-league": "Diese Liga gibt es nicht oder nicht mehr.",
  "members-only":
    "Melde dich an, um in dieser Liga mitzuspielen und ihre Tabelle zu sehen. Name, Sterne und Serie begleiten dich dann auf jedes Gerät.",
  "sign-in-needed": "Um in dieser Liga mitzuspielen, melde dich auf der Website ihrer Leitung an.",
  "joining-closed": "Diese Liga nimmt keine neuen Mitglieder auf.",
  "member-removed": "Die Leitung hat dich aus dieser Liga entfernt.",
  "account-removed": "Die Leitung hat dich aus dieser Liga entfernt.",
  "invalid-token":
    "Die Anmeldung bei dieser Liga ist fehlgeschlagen. Lade die Seite neu oder melde dich wieder an.",
  "token-expired":
    "Deine Anmeldung bei dieser Liga ist abgelaufen. Lade die Seite neu oder melde dich wieder an.",
  "league-player": "Ein Profil, das bei einer Liga angemeldet ist, kann in keiner anderen mitspielen.",
  "too-many-leagues": "Du kannst in zehn Ligen mitspielen und zehn leiten. Diese wäre eine zu viel.",
  "leagues-off": "Der Betreiber hat das Gründen von Ligen abgeschaltet.",
  "invalid-name": "Dieser Name geht nicht. Der Name einer Liga hat 1 bis 48 sichtbare Zeichen.",
  "name-blocked": "Dieser Name ist hier nicht erlaubt. Wähle einen anderen.",
  "player-barred": "Der Betreiber hat dieses Profil gesperrt.",
  "cap-reached": "Davon nimmt der Server heute nichts mehr an. Versuche es nach Mitternacht UTC wieder.",
  "rate-limited": "Von hier kamen zu viele Anfragen. Versuche es in einer Minute wieder.",
};

export const leagues: typeof en.leagues = {
  leagueProblems: LEAGUE_REFUSALS,

  standings: {
    title: "Tabelle",
    period: "Zeitraum",
    periods: { day: "Tag", week: "Woche", month: "Monat" },
    earlier: "Früher",
    later: "Später",
    rank: "Platz",
    player: "Name",
    wins: "Siege",
    stars: "Sterne",
    you: "Du",
    anonymous: "Anonym",
    unranked: "Noch kein Platz",
    nobody: "In diesem Zeitraum hat niemand Sterne.",
    more: "Mehr zeigen",
    loading: "Wird geladen …",
    failed: "Der Server konnte das gerade nicht ausführen.",
    members,
    scoring: (games) => `Jedes Spiel des Tages bringt bis zu drei Sterne: ${games}.`,
  },

  membership: {
    byWinning: "Mit deinem nächsten Sieg trittst du dieser Liga bei.",
    logIn: "Anmelden",
    join: "Der Liga beitreten",
    joining: "Beitritt läuft …",
    joined: "Du bist beigetreten.",
    assisted: "Ein Sieg mit Hilfe hat einen Stern.",
    notCounted:
      "Dieser Sieg bringt hier keine Sterne: In der Liga zählen nur ihre Spiele des Tages, solange sie offen sind.",
  },

  myLeagues: {
    title: "Ligen",
    about:
      "Vergleiche deine Sterne aus den Spielen des Tages mit Freunden. Eine Liga sieht nur, wer den Link hat.",
    games: "Spiele einer neuen Liga",
    noGame: "Wähle mindestens ein Spiel.",
    newName: "Name einer neuen Liga",
    create: "Gründen",
    creating: "Die Liga wird gegründet …",
    all: "Alle meine Ligen",
    link: "Einladungslink",
    invite: "Freunde einladen",
    invitation: (name) => `Spiel mit in meiner Solitär-Liga ${name}:`,
    keepSecret:
      "Du leitest diese Liga mit dem Schlüssel deines Profils. Bewahre eine Kopie sicher auf: Ein verlorener lässt sich nicht ersetzen.",
    showSecret: "Meinen Schlüssel zeigen",
    manage: "Liga verwalten",
  },
};
