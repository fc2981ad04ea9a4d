/** Some or all of the English texts, in another language. A list or a function is translated whole. */
export type Translation<Texts> = {
  [Key in keyof Texts]?: Texts[Key] extends string | readonly unknown[] | ((...values: never[]) => unknown)
    ? Texts[Key]
    : Translation<Texts[Key]>;
};

const isGroup = (value: unknown): value is object => typeof value === "object" && !Array.isArray(value);

/** The translation, with English wherever it has a gap. */
export function withFallback<Texts extends object>(english: Texts, translation: Translation<Texts>): Texts {
  const entries = Object.entries(english).map(([key, original]) => {
    const translated = translation[key as keyof Texts] ?? original;
    return [key, isGroup(original) ? withFallback(original, translated) : translated];
  });
  return Object.fromEntries(entries);
}

/** The keys, as in `frame.skip`, that a translation lacks. */
export function gapsIn<Texts extends object>(english: Texts, translation: Translation<Texts>): string[] {
  return Object.entries(english).flatMap(([key, original]) => {
    const translated = translation[key as keyof Texts];
    if (translated === undefined) return [key];
    return isGroup(original) ? gapsIn(original, translated as object).map((gap) => `${key}.${gap}`) : [];
  });
}
