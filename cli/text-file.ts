import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import iconv from "iconv-lite";

/** The longest log fits ten times, even in UTF-16. */
export const MAX_FILE_MB = 1;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Reads a text file as any editor may have saved it. The path `-` is standard input. */
export async function readText(path: string): Promise<string> {
  try {
    const bytes = await readUpToLimit(path === "-" ? process.stdin : createReadStream(path));
    return iconv.decode(bytes, encodingOf(bytes));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${CAUSES[code ?? ""] ?? message}.`);
  }
}

async function readUpToLimit(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_FILE_MB * 2 ** 20) throw new Error(`it is larger than the limit of ${MAX_FILE_MB} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * UTF-16 shows in the zero halves of its first characters, and iconv finds the byte order. The libraries that
 * detect encodings go by statistics: they misread short logs, or take more memory than all the rest.
 */
function encodingOf(bytes: Buffer): "utf-16" | "utf-8" | "windows-1252" {
  if (bytes.subarray(0, 8).includes(0)) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
