import { LANGUAGES } from "#languages";
import { board, moveWords, table } from "../../locales/en.js";
import { importer } from "../browser/import-again.js";

/** What the table says by itself. A part that loads later brings its own English. */
export type Text = typeof board & typeof moveWords & typeof table;

const ENGLISH: Text = { ...board, ...moveWords, ...table };

const FILES = new Map(Object.entries(LANGUAGES).map(([language, load]) => [language, importer(load)]));

/** A table's texts: English, replaced by its language's as they arrive, and then by the host's. */
export class Texts {
  /** The language that the texts are in, which is English until the wanted one has loaded. */
  language = "en";
  readonly #onChange: () => void;
  #wanted = "en";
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
      this.#merged.set(english, replaced(translated, this.#messages) as object);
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
    this.#wanted = wanted;
    void this.load();
  }

  /** A language that cannot be loaded leaves the table in English. */
  async load(): Promise<void> {
    const wanted = this.#wanted;
    const file = await FILES.get(wanted)?.().catch(() => null);
    if (wanted !== this.#wanted) return;
    this.language = file ? wanted : "en";
    this.#translated = file?.default ?? {};
    this.#merged = new WeakMap();
    this.#onChange();
  }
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
