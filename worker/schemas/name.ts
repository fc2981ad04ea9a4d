import { z } from "@hono/zod-openapi";

const MAX_CHARACTERS = 24;

/** The longest emoji has ten code points. More than that in one character is a pile of accents. */
const MAX_CODE_POINTS = 10;

const FORBIDDEN = /[\p{Control}\p{Bidi_Control}\p{Surrogate}\p{Line_Separator}\p{Paragraph_Separator}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]/u;

/** Counts characters as a reader does: a flag, or a letter with its accents, is one. */
function isShortEnough(name: string): boolean {
  if (name.length <= MAX_CHARACTERS && !/\p{Mark}/u.test(name)) return true;
  let count = 0;
  for (const { segment } of new Intl.Segmenter("en").segment(name)) {
    if (++count > MAX_CHARACTERS || [...segment].length > MAX_CODE_POINTS) return false;
  }
  return true;
}

export const Name = z
  .string(`A name is a string of 1 to ${MAX_CHARACTERS} characters.`)
  .refine((name) => !FORBIDDEN.test(name), "A name cannot hold control or direction-override characters.")
  .trim()
  .normalize("NFC")
  .refine((name) => VISIBLE.test(name), "A name needs at least one visible character.")
  .refine(isShortEnough, `A name has at most ${MAX_CHARACTERS} characters.`);
