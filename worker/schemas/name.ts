import { z } from "@hono/zod-openapi";

const PLAYER_CHARACTERS = 24;
const LEAGUE_CHARACTERS = 48;

/** The longest emoji has ten code points. More than that in one character is a pile of accents. */
const MAX_CODE_POINTS = 10;

/** Text that is copied from a spreadsheet, a contact or a right-to-left page brings these along at its ends. */
const PADDING = /[\s\u061c\u200b\u200e\u200f\u202a-\u202c\u2066-\u2069]/;

/** The marks of direction, U+061C, U+200E and U+200F, are allowed: they affect nothing beyond their neighbours. */
const FORBIDDEN =
  /[\p{Control}\u202a-\u202e\u2066-\u2069\p{Surrogate}\p{Noncharacter_Code_Point}\p{Line_Separator}\p{Paragraph_Separator}]/u;

/** Unicode counts the last few as letters or symbols, but they draw nothing. */
const BLANKS =
  /[\p{Other}\p{Separator}\p{Mark}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

/** An emoji that is newer than the runtime's tables is unassigned there, but has its place kept. */
const isVisible = (name: string): boolean =>
  name.replace(BLANKS, "") !== "" || /\p{Extended_Pictographic}/u.test(name);

/** By steps, since a pattern for the end would take quadratic time over a long run of spaces. */
function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PADDING.test(text[start])) start++;
  while (start < end && PADDING.test(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The first `max` characters, counted as a reader does: a flag, or a letter with its accents, is one. */
function shortened(name: string, max: number): string {
  if (name.length <= max && !/\p{Mark}/u.test(name)) return name;
  let count = 0;
  for (const { segment, index } of new Intl.Segmenter("en").segment(name)) {
    if (++count > max || [...segment].length > MAX_CODE_POINTS) return name.slice(0, index);
  }
  return name;
}

const nameOfUpTo = (max: number) =>
  z
    .string(`A name is a string of 1 to ${max} characters.`)
    .overwrite(trimmed)
    .refine((name) => !FORBIDDEN.test(name), "A name cannot hold control or direction-override characters.")
    .refine(
      (name) => !name.includes("\ufffd"),
      "The name has a character that was lost on the way. Send JSON as UTF-8.",
    )
    .normalize("NFC")
    .refine(isVisible, "A name needs at least one visible character.")
    .refine((name) => shortened(name, max) === name, `A name has at most ${max} characters.`);

export const Name = nameOfUpTo(PLAYER_CHARACTERS);
export const LeagueName = nameOfUpTo(LEAGUE_CHARACTERS);

/** A name from a host's accounts, which its reader cannot mend: cut to length, or null if it is none. */
export const nameFromHost = (text: string): string | null =>
  Name.safeParse(shortened(trimmed(text), PLAYER_CHARACTERS)).data ?? null;
