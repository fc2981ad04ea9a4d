import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../engine/index.js";
import { listLanguages, tableSections } from "../../scripts/build/languages.js";
import { guideTo } from "../../site/games/index.js";
import { INDEX_GLYPHS } from "../../widget/art/glyphs.js";
import { flatten, load, sayAll, valuesFor } from "./texts.js";

const CODES = await listLanguages();
const english = await load("en");
const TABLE_SECTIONS = tableSections(english);

/** Words that are rightly the same as in English: in every language, and in one. */
const SAME = {
  all: "Klondike Spider FreeCell Päckchen Par Ctrl Z U M F D R H W C Iframe Content Security Policy",
  de: "Seed Name Pause Plan Esc Standard Feed Stylesheet",
  es: "Esc Script",
  fr: "Score Menu Pause Site Pages Date Accent Options Script",
};

const wordsIn = (text) => text.match(/\p{L}+/gu) ?? [];

/** The paths of the texts that hold English words, and nothing else. */
function untranslated(code, original, translated) {
  const same = wordsIn(`${SAME.all} ${SAME[code] ?? ""}`);
  return Object.keys(original).filter(
    (path) =>
      translated[path] === original[path] && wordsIn(original[path]).some((word) => !same.includes(word)),
  );
}

const kindsOf = (texts) =>
  Object.entries(flatten(texts))
    .map(([path, text]) => `${path}: ${text === "" ? "empty" : typeof text}`)
    .sort();

/** A guide's words, and what must be the same in every language. */
function partsOf({ lang, ...guide }) {
  const entries = Object.entries(flatten(guide));
  const isFixed = ([path]) => /\.(id|figure|record)$/.test(path);
  return {
    words: Object.fromEntries(entries.filter((entry) => !isFixed(entry))),
    outline: entries.map((entry) => (isFixed(entry) ? entry.join() : entry[0])),
  };
}

test("every key that a host's `messages` had in release 1.1 still names a text, or is a retired one", () => {
  const texts = Object.assign({}, ...TABLE_SECTIONS.map((section) => english[section]));
  const released = readFileSync("tests/released/1.1/messages.txt", "utf8").trim().split("\n");
  const gone = released.filter(
    (path) => path.split(".").reduce((group, key) => group?.[key], texts) === undefined,
  );
  expect(gone).toEqual(["leagueProblems.win-needed", "lost", "notAllowed"]);
});

test("no key is in two of the table's sections, since `messages` joins them", () => {
  const keys = TABLE_SECTIONS.flatMap((section) => Object.keys(english[section]));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("a guide that has no translation is in English, and says so", () => {
  expect(guideTo("spider", "zxx")).toEqual(guideTo("spider", "en"));
  expect(guideTo("spider", "zxx").lang).toBe("en");
});

describe.each(CODES)("%s", async (code) => {
  const texts = await load(code);
  const guides = GAMES.filter((game) => guideTo(game, code).lang === code);
  const everything = [sayAll(texts), ...guides.map((game) => partsOf(guideTo(game, code)).words)];
  const matching = (pattern) => everything.flatMap(Object.values).filter((text) => pattern.test(text));

  test("every value that a text is given changes it", () => {
    const functions = Object.entries(flatten(english)).filter(([, text]) => typeof text === "function");
    const own = flatten(texts);
    const unused = functions.flatMap(([path, original]) => {
      const values = valuesFor(path, original);
      const changed = (place) => values.with(place, Array.isArray(values[place]) ? ["⟨c⟩", "⟨d⟩"] : 3);
      const places = [...values.keys()].filter(
        (place) => own[path](...changed(place)) === own[path](...values),
      );
      return places.map((place) => `${path} {${place}}`);
    });
    expect(unused).toEqual([]);
  });

  test("the court cards have the initials of their names, in letters that are drawn", () => {
    const { cardLetters, card } = texts.board;
    expect(Object.keys(INDEX_GLYPHS)).toEqual(expect.arrayContaining([...cardLetters]));
    for (const [place, rank] of [1, 11, 12, 13].entries())
      expect(wordsIn(card(rank, 0)).map(([initial]) => initial)).toContain(cardLetters[place]);
  });

  test("no text has a typewriter's punctuation, a stray space or a gap for a value", () => {
    expect(matching(/['"#]|\.\.\.| {2}|^\s|\s$|undefined|NaN/)).toEqual([]);
  });

  // A language that has no list of mistakes yet is passed over.
  const MISTAKES = {
    de: /\bRang\b|letzte Chance|Tagesspiel/,
    es: /^[^¿]*\p{L}\?|^[^¡]*!/u,
    fr: /[\p{L}\d)] ?[:;!%»](?!\/)|\p{L} ?\?|«(?!\u00a0)/u,
  };
  test.runIf(code in MISTAKES)("its own spelling and glossary are kept", () => {
    expect(matching(MISTAKES[code])).toEqual([]);
  });

  if (code === "en") return;

  test("no text is missing, empty or left over", () => {
    expect(kindsOf(texts)).toEqual(kindsOf(english));
  });

  test("no text is left in English", () => {
    expect(untranslated(code, sayAll(english), sayAll(texts))).toEqual([]);
  });

  test.each(guides)("the guide to %s has the English one's outline, and none of its texts", (game) => {
    const [original, translated] = ["en", code].map((lang) => partsOf(guideTo(game, lang)));
    expect(translated.outline).toEqual(original.outline);
    expect(untranslated(code, original.words, translated.words)).toEqual([]);
  });
});

test.each(["de", "es", "fr"])("%s has every guide", (code) => {
  expect(GAMES.map((game) => guideTo(game, code).lang)).toEqual(GAMES.map(() => code));
});

test("plurals follow each language's rules", async () => {
  const counted = async (code) => [0, 1, 2, 12000].map((await load(code)).site.moves).join("|");
  expect(await counted("en")).toBe("0 moves|1 move|2 moves|12,000 moves");
  expect(await counted("de")).toBe("0 Züge|1 Zug|2 Züge|12.000 Züge");
  expect(await counted("es")).toBe("0 jugadas|1 jugada|2 jugadas|12.000 jugadas");
  expect(await counted("fr")).toBe("0 coup|1 coup|2 coups|12\u202f000 coups");
});
