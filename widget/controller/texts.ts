import { LANGUAGES } from "#languages";
import { board, moveWords, table } from "../../locales/en.js";
import { importer } from "../browser/import-again.js";

/** What the table says by itself. A part that loads later brings its own English. */
export type Text = typeof board & typeof moveWords & typeof table;

const ENGLISH: Text = { ...board, ...moveWords, ...table };

const FILES = new Map(Object.entries(LANGUAGES).map(([language, load]) => [language, importer(load)]));

/** A table's texts: English, replaced by its language's and then by the host's. */
export class Texts {
  /** The language that the texts are in. */
  language = "en";
  /** While the first language loads, all texts are empty, so that no other shows before it. */
  isWaiting = false;
  readonly #onChange: () => void;
  #wanted?: string;
  #translated: object = {};
  #messages: unknown;
  #merged = new WeakMap<object, object>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get text(): Text {
    return this.with(ENGLISH);
  }

  /** The table's texts and a lazy part's, which brings its own in English. */
  with<Words extends object>(english: Words): Text & Words {
    if (!this.#merged.has(english)) {
      const translated = replaced({ ...ENGLISH, ...english }, this.#translated);
      const texts = replaced(translated, this.#messages);
      this.#merged.set(english, (this.isWaiting ? emptied(texts) : texts) as object);
    }
    return this.#merged.get(english) as Text & Words;
  }

  /** @param tag A language tag, such as de-AT. */
  follow(tag: string, messages: unknown): void {
    const [primary] = tag.toLowerCase().split(/[-_]/);
    const wanted = FILES.has(primary) ? primary : "en";
    if (messages !== this.#messages) this.#merged = new WeakMap();
    this.#messages = messages;
    if (wanted === this.#wanted) return;
    this.isWaiting = wanted !== "en" && (this.isWaiting || !this.#wanted);
    this.#wanted = wanted;
    this.#merged = new WeakMap();
    void this.load();
  }

  /** A language that cannot be loaded leaves the table in English. */
  async load(): Promise<void> {
    const wanted = this.#wanted ?? "en";
    const file = await FILES.get(wanted)?.().catch(() => null);
    if (wanted !== this.#wanted) return;
    this.language = file ? wanted : "en";
    this.isWaiting = false;
    this.#translated = file?.default ?? {};
    this.#merged = new WeakMap();
    this.#onChange();
  }
}

function emptied(texts: unknown): unknown {
  if (typeof texts === "function") return () => "";
  if (typeof texts === "string") return "";
  if (Array.isArray(texts)) return texts.map(emptied);
  return Object.fromEntries(Object.entries(texts as object).map(([key, text]) => [key, emptied(text)]));
}

/** A replacement must be of its original's kind, except that a string may stand for a function: {0} is its first value. */
function replaced(original: unknown, replacement: unknown): unknown {
  if (typeof original === "function" && typeof replacement === "string") {
    return (...values: unknown[]) => replacement.replace(/\{(\d)\}/g, (_, place) => String(values[place]));
  }
  if (replacement === null || typeof replacement !== typeof original) return original;
  if (Array.isArray(original)) return Array.isArray(replacement) ? replacement : original;
  if (typeof original !== "object") return replacement;
  const replacements = replacement as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(original as object).map(([key, value]) => [key, replaced(value, replacements[key])]),
  );
}
