import type { MiddlewareHandler } from "hono";
import { ProblemError } from "./problems.js";

const MAX_BYTES = 64 * 1024;
const TIMEOUT_MS = 10_000;
const BYTE_ORDER_MARKS = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);

/**
 * Reads the body as JSON, whatever its content type claims, and hands the validators a clean request.
 * It stops reading at the size limit, so an endless body costs no more than a large one.
 */
export const jsonBody: MiddlewareHandler = async (c, next) => {
  const body = decode(await readBytes(c.req.raw));
  try {
    JSON.parse(body);
  } catch (error) {
    const cause = body.trim() === "" ? "it is empty" : (error as SyntaxError).message;
    throw new ProblemError("invalid-json", `The body is not JSON: ${cause}.`);
  }
  const headers = new Headers(c.req.raw.headers);
  headers.set("Content-Type", "application/json");
  c.req.raw = new Request(c.req.url, { method: c.req.method, headers, body });
  await next();
};

async function readBytes({ body, headers }: Request): Promise<Uint8Array> {
  if (Number(headers.get("Content-Length")) > MAX_BYTES) throw new ProblemError("body-too-large");
  if (!body) return new Uint8Array();
  const reader = body.getReader();
  let timer: number | null = null;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ProblemError("body-too-slow")), TIMEOUT_MS);
  });
  try {
    return await Promise.race([readAll(reader), timeout]);
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError("invalid-json", "The body broke off.");
  } finally {
    clearTimeout(timer);
  }
}

async function readAll(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > MAX_BYTES) throw new ProblemError("body-too-large");
    chunks.push(read.value);
  }
  return chunks.length === 1 ? chunks[0] : new Blob(chunks).bytes();
}

/** Windows tools write UTF-16, with a byte-order mark to say so. The decoder drops the mark. */
function decode(bytes: Uint8Array): string {
  const encoding = BYTE_ORDER_MARKS.get((bytes[0] << 8) | bytes[1]) ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    throw new ProblemError(
      "invalid-json",
      `The body is not ${encoding.toUpperCase()} text. Send JSON as UTF-8.`,
    );
  }
}
