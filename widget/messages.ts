import type * as en from "../locales/en.js";

/** A string may stand for a function, with {0} and {1} for its values. */
type Replacements<Texts> = {
  [Key in keyof Texts]?: Texts[Key] extends string
    ? string
    : Texts[Key] extends readonly unknown[]
      ? Texts[Key]
      : Texts[Key] extends (...values: never[]) => unknown
        ? Texts[Key] | string
        : Replacements<Texts[Key]>;
};

/** A host's own wording for any of the table's texts. */
export type Messages = Replacements<
  typeof en.board &
    typeof en.table &
    typeof en.moveWords &
    typeof en.panels &
    typeof en.help &
    typeof en.leagues
>;
