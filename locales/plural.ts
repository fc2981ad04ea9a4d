/** A text's forms by plural category. Each language fills in those that it has. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/**
 * Picks the form that a language uses with a count, and puts the count in place of `#`.
 * @example plural("en")(1, { one: "# move", other: "# moves" }) // "1 move"
 */
export const plural =
  (language: string) =>
  (count: number, forms: Forms): string =>
    (forms[new Intl.PluralRules(language).select(count)] ?? forms.other).replace(
      "#",
      count.toLocaleString(language),
    );
