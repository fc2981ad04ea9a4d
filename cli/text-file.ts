import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";

/** The longest log, with a comment on each move and in UTF-16, fits easily. */
export const MAX_FILE_MB = 4;

const ENCODINGS = ["utf-8", "utf-16", "windows-1252"];

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Reads a text file as any editor may have saved it. The path `-` is standard input. */
export async function readText(path: string): Promise<string> {
  try {
    return await decode(await readUpToLimit(path === "-" ? process.stdin : createReadStream(path)));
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

async function decode(bytes: Buffer): Promise<string> {
  // Imported here, since they are slow to load and most commands read no file.
  const [{ detect }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  // The detector has no name for UTF-16 without a byte-order mark.
  return iconv.decode(bytes, detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? "utf-16");
}
