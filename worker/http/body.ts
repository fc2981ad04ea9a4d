import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ProblemError } from "./problems.js";

const MAX_BYTES = 64 * 1024;
const TIMEOUT_MS = 10_000;

/**
 * Reads the body as JSON, whatever its content type claims. It stops reading at the size limit, so an
 * endless body costs no more than a large one.
 */
export const readJson = async (request: Request): Promise<unknown> => parseJson(await readInTime(request));

/** Takes UTF-8, unless a byte-order mark says UTF-16, as Windows tools write it. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = legacyHookDecode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = text.trim() === "" ? "it is empty" : (error as SyntaxError).message;
    throw new ProblemError("invalid-json", `The body is not JSON: ${cause}.`);
  }
}

async function readInTime(request: Request): Promise<Uint8Array> {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ProblemError("body-too-slow")), TIMEOUT_MS);
  });
  try {
    return await Promise.race([readBytes(request), timeout]);
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError("invalid-json", "The body broke off.");
  } finally {
    clearTimeout(timer);
  }
}

async function readBytes(request: Request): Promise<Uint8Array> {
  const declared = request.headers.get("Content-Length");
  if (Number(declared) > MAX_BYTES) throw new ProblemError("body-too-large");
  // HTTP holds a body to its declared length, and one call is much quicker than a stream.
  if (declared !== null || request.body === null) return request.bytes();

  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body.values({ preventCancel: true })) {
    length += chunk.length;
    if (length > MAX_BYTES) throw new ProblemError("body-too-large");
    chunks.push(chunk);
  }
  return new Blob(chunks).bytes();
}
