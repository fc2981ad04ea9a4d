import { plural } from "./plural.js";
import type { SiteText } from "./site.en.js";
import type { Translation } from "./translation.js";

const counted: ReturnType<typeof plural> = (count, forms) => plural("de")(count, forms);

export const site: Translation<SiteText> = {
  locale: "de",
  languageName: "Deutsch",
  variants: {
    "spider-1": "Spider (1 Farbe)",
    "spider-2": "Spider (2 Farben)",
    "spider-4": "Spider (4 Farben)",
    paeckchen: "Päckchen",
  },
  games: { spider: "Spider", paeckchen: "Päckchen" },
  suits: { "spider-1": "1 Farbe", "spider-2": "2 Farben", "spider-4": "4 Farben", paeckchen: "offen" },
  difficulties: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
  statuses: { winnable: "Lösbar", unwinnable: "Nicht lösbar", unchecked: "Nicht geprüft" },
  par: (par) => `Par ${par}`,

  frame: {
    skip: "Zum Inhalt springen",
    menu: "Website",
    today: "Heute",
    calendar: "Kalender",
    library: "Spiele",
    guides: "Regeln",
    builder: "Einbetten",
    game: "Spiel",
    api: "API-Referenz",
    privacy:
      "Kein Konto, keine Cookies, keine Werbung. Deine Serien gehören zu einem Schlüssel, der in diesem Browser bleibt.",
    needsScript: "Der Kartentisch braucht JavaScript.",
    copy: "Kopieren",
    copied: "Kopiert",
    copyFailed: "Markiert: bitte selbst kopieren",
  },

  today: {
    title: "Die Spiele des Tages",
    description: "Jeden Tag neue Partien Spider und Päckchen, nachweislich lösbar. Kostenlos und ohne Konto.",
    streak: "Serie",
    won: "Heute gewonnen",
    more: "Noch mehr",
    cards: {
      calendar: ["Einen Tag verpasst?", "Jedes frühere Spiel bleibt im Kalender, deine Siege sind markiert."],
      guides: ["Öfter gewinnen", "Die Regeln und die wichtigsten Kniffe, an echten Stellungen gezeigt."],
      builder: ["Ein Tisch für deine Seite", "Spiel und Farben wählen, zwei Zeilen einfügen, fertig."],
    },
  },

  calendar: {
    title: "Kalender",
    description: (variant) => `Alle bisherigen Tagesspiele in ${variant}, bereit zum Spielen.`,
    months: "Monate",
    earlier: "Voriger Monat",
    later: "Nächster Monat",
    empty: "In diesem Monat gibt es keine Spiele.",
    wonLater: "Später gewonnen",
  },

  library: {
    title: (variant) => `Alle Spiele: ${variant}`,
    count: (count) => counted(count, { one: "# Spiel", other: "# Spiele" }),
    difficulty: "Schwierigkeit",
    any: "Alle",
    pages: "Spielnummern",
    number: "Spielnummer",
    go: "Spielen",
    random: "Zufälliges Spiel",
    empty: "Auf dieser Seite passt kein Spiel.",
  },

  deal: {
    numbered: (number) => `Spiel ${number}`,
    seeded: (seed) => `Seed ${seed}`,
    description: (name) => `Spiele ${name} und vergleiche deine Züge mit denen der anderen.`,
    neighbours: "Weitere Spiele",
    previous: "Voriges",
    next: "Nächstes",
    share: "Weitergeben",
    copyLink: "Link kopieren",
    embed: "Dieses Spiel einbetten",
    rules: "Spielregeln",
    yourWin: "Zur Seite deines Siegs",
  },

  leaderboard: {
    empty: "Noch ist niemand platziert. Der erste Platz wartet auf dich.",
    players: (count) => counted(count, { one: "# Person", other: "# Personen" }),
    rank: "Platz",
    player: "Name",
    moves: "Züge",
    nameless: "Anonym",
  },

  win: {
    title: (name, count) => {
      const moves = counted(count, { one: "# Zug", other: "# Zügen" });
      return name ? `${name} hat in ${moves} gewonnen` : `In ${moves} gewonnen`;
    },
    verified: "Durch Nachspielen geprüft",
    rank: (rank) => `Platz ${rank.toLocaleString("de")}`,
    score: (score) => `${score.toLocaleString("de")} Punkte`,
    assisted: "Mit Hilfe des Lösers",
    sealed:
      "Solange dieses Tagesspiel läuft, bleibt die Wiederholung unter Verschluss, damit sie nichts verrät.",
    log: "Zugliste",
  },

  guide: {
    contents: "Auf dieser Seite",
    play: "Das Spiel des Tages spielen",
    tried: "Versucht",
    won: "Gelöst",
    unwinnable: "Unlösbar",
    undecided: "Offen",
    unavailable: "Die Zahlen lassen sich gerade nicht laden.",
  },

  builder: {
    title: "Ein Tisch für deine Seite",
    lead: "Einstellen, ausprobieren, Code kopieren. Ohne Schlüssel und ohne Cookies.",
    settings: "Einstellungen",
    deal: "Karten",
    deals: {
      daily: "Spiel des Tages",
      random: "Zufälliges Spiel",
      date: "Ein Datum",
      number: "Eine Nummer",
      seed: "Ein Seed",
    },
    values: { date: "Datum", number: "Spielnummer", seed: "Seed" },
    theme: "Darstellung",
    themes: { auto: "Wie das Gerät", light: "Hell", dark: "Dunkel" },
    language: "Sprache",
    automatic: "Automatisch",
    colours: "Farben",
    palettes: { standard: "Standard", ocean: "Ozean", wine: "Wein", slate: "Schiefer", plum: "Pflaume" },
    parts: { felt: "Filz", back: "Rückseiten", accent: "Akzent" },
    options: "Optionen",
    switches: {
      "no-picker": "Nur dieses Spiel anbieten",
      "no-hints": "Keine Tipps",
      "no-leaderboard": "Keine Bestenliste",
      "no-record": "Keine Siege senden",
      "no-storage": "Nichts auf dem Gerät speichern",
    },
    preview: "Dein Tisch",
    snippets: {
      script: ["Skript", "Füge das dort ein, wo der Tisch stehen soll. Er passt sich dem Platz an."],
      iframe: ["Iframe", "Für Seiten, die Skripte oder unbekannte Tags entfernen."],
      csp: [
        "Content Security Policy",
        "Hat deine Seite eine, muss sie diese Quellen erlauben. Ein Iframe braucht nur die letzte.",
      ],
      css: ["Stylesheet", "Verbietet deine Policy style-Attribute, setze die Farben stattdessen hiermit."],
    },
  },

  errors: {
    missing: [
      "Diese Karte ist nicht im Spiel",
      "Unter dieser Adresse gibt es keine Seite. Prüfe den Link oder fang von vorn an.",
    ],
    "unknown-variant": [
      "Dieses Spiel gibt es nicht",
      "Zur Wahl stehen Spider mit einer, zwei oder vier Farben und Päckchen.",
    ],
    "unknown-number": ["Diese Nummer gibt es nicht", "Die Sammlung enthält kein Spiel mit dieser Nummer."],
    "unknown-seed": ["Diesen Seed gibt es nicht", "Ein Seed ist eine ganze Zahl von 0 bis 4294967295."],
    "unknown-date": [
      "Kein Spiel an diesem Tag",
      "Entweder ist das Datum vertippt, oder es liegt vor dem ersten Tagesspiel.",
    ],
    "not-open": ["Noch nicht gegeben", "Die Karten dieses Tages bleiben in der Schachtel, bis er beginnt."],
    "unknown-win": [
      "Diesen Sieg gibt es nicht",
      "Vielleicht ist der Link unvollständig, oder der Sieg wurde gelöscht.",
    ],
    unavailable: [
      "Gleich wieder da",
      "Diese Seite lässt sich gerade nicht laden. Bitte versuche es in Kürze noch einmal.",
    ],
    home: "Zu den Spielen des Tages",
  },
};
