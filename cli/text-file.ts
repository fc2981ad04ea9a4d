import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Reads a text file as any editor may have saved it. The path `-` is standard input. */
export async function readText(path: string): Promise<string> {
  try {
    return decode(await (path === "-" ? buffer(process.stdin) : readFile(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${CAUSES[code ?? ""] ?? message}.`);
  }
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Windows-1252, in which the en dash is the one character of a log that differs from Latin-1.
    return bytes.toString("latin1").replaceAll("\x96", "–");
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
