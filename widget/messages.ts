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

type Sections = Omit<typeof en, "site">;

/** The keys of all sections, as one object. */
type Joined = { [Name in keyof Sections]: (section: Sections[Name]) => void }[keyof Sections] extends (
  all: infer All,
) => void
  ? All
  : never;

/** Texts that an earlier release had, and that no longer show. A host that names them still compiles. */
interface Retired {
  lost: string;
  notAllowed: string;
  leagueProblems: { "win-needed": string };
}

/** A host's own wording for any of the table's texts. */
export type Messages = Replacements<Joined & Retired>;
