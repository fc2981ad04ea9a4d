// Hashes of these readings are stored, so one may be added but none may change.
import { remove as toLatin } from "confusables";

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

/**
 * The ways in which a text may be read, all blind to letter case, spacing and invisible characters: as it is,
 * without punctuation, and with look-alike letters as Latin ones. Those differ by case: В is a B, but в is not.
 * @example readingsOf("Аda!") // ["аda!", "аda", "ada"]
 */
export function readingsOf(text: string): string[] {
  const plain = folded(text);
  const latin = [text, plain].map((spelling) => bare(folded(toLatin(spelling))));
  return [...new Set([plain, bare(plain), ...latin])].filter((reading) => reading !== "");
}
