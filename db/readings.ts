// Hashes of these readings are stored, so one may be added but none may change.
import { remove as toLatin } from "confusables";
// By its path, because the package's entry would build an English word list at every start-up.
import { resolveLeetSpeakTransformer } from "../node_modules/obscenity/dist/transformer/resolve-leetspeak/index.js";

const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

/** Letters and digits, or failing those, pictures. Marks stay, since many scripts spell with them. */
const bare = (text: string): string =>
  text.match(/[\p{Letter}\p{Number}]\p{Mark}*/gu)?.join("") ??
  text.match(/\p{Extended_Pictographic}/gu)?.join("") ??
  text;

const leetSpeak = resolveLeetSpeakTransformer();

/** Digits and signs as the letters that they stand for, and a letter that is held down as one. */
const undisguised = (text: string): string =>
  text
    .replace(/[^\p{Letter}]/gu, (sign) =>
      String.fromCodePoint(leetSpeak.transform(sign.codePointAt(0) ?? 0) ?? 0),
    )
    .replace(/(\p{Letter})\1{2,}/gu, "$1");

/**
 * The ways in which a text may be read, all blind to letter case, spacing and invisible characters: as it is,
 * without punctuation, with look-alike letters as Latin ones, and with digits and signs as letters.
 * Look-alikes differ by case: В is a B, but в is not.
 * @example readingsOf("Аda!") // ["аda!", "аda", "ada", "adai"]
 */
export function readingsOf(text: string): string[] {
  const plain = folded(text);
  const latin = [text, plain].map((spelling) => bare(folded(toLatin(spelling))));
  // A 1 may be an i or an l. A text without letters is a number, and disguises nothing.
  const disguises = /\p{Letter}/u.test(plain) ? [plain, plain.replaceAll("1", "l"), ...latin] : [];
  const spelt = disguises.map((spelling) => bare(folded(toLatin(undisguised(spelling)))));
  return [...new Set([plain, bare(plain), ...latin, ...spelt])].filter((reading) => reading !== "");
}
