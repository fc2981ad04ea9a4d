// Miniflare obeys headers that any caller can send, and has routes of its own. So it stays on a loopback port
// that nobody is told of, and this server takes the requests, as Cloudflare's edge would.
import { once } from "node:events";
import {
  Agent,
  type ClientRequest,
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type Server,
  type ServerResponse,
} from "node:http";
import { isIP } from "node:net";
import { pipeline } from "node:stream";

export interface FrontOptions {
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** The origin that readers see. */
  publicUrl?: string;
  trustProxy?: boolean;
}

/** Miniflare's and Cloudflare's own headers, and those that concern one connection alone. */
const NOT_PASSED_ON = /^(?:mf-.*|cf-.*|connection|keep-alive|upgrade|expect)$/;

/** Enough for the Worker, which takes 64 KB, to see that a body is too large. */
const MAX_BODY_BYTES = 96 * 1024;

/** Ends the draining of an endless body. The Worker has given up on a slow one long before. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Drops an idle connection before workerd does, which could cost the request that was just sent on it. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** Opens the port. Requests wait until `workerd` gives its address. */
export async function openFront(options: FrontOptions, workerd: Promise<URL>): Promise<Server> {
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, async (incoming, outgoing) => {
    const url = publicUrlOf(incoming, options);
    if (url) forward(incoming, outgoing, await workerd, { url, address: addressOf(incoming, options) });
    else outgoing.writeHead(400).end("The request's host or path is malformed.\n");
  });
  try {
    await once(server.listen(options.port, options.host), "listening");
    return server;
  } catch (error) {
    throw new Error(whyClosed(options, error as NodeJS.ErrnoException));
  }
}

function whyClosed({ host, port }: FrontOptions, { code, syscall }: NodeJS.ErrnoException): string {
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") {
    return `${host} is not an address of this machine. Choose another with --host.`;
  }
  const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
  return `Port ${port} ${cause}. Choose another with --port.`;
}

/** Each proxy adds to the end of a forwarded header, so all but the last entry may be the caller's own. */
function forwarded({ headers }: IncomingMessage, name: string, { trustProxy }: FrontOptions): string {
  const list = trustProxy ? String(headers[`x-forwarded-${name}`] ?? "") : "";
  return list.slice(list.lastIndexOf(",") + 1).trim();
}

function addressOf(incoming: IncomingMessage, options: FrontOptions): string {
  const claimed = forwarded(incoming, "for", options);
  const address = isIP(claimed) ? claimed : (incoming.socket.remoteAddress ?? "");
  return address.replace(/^::ffff:(?=\d+\.)/, "");
}

function publicUrlOf(incoming: IncomingMessage, options: FrontOptions): URL | null {
  const scheme = forwarded(incoming, "proto", options) === "https" ? "https" : "http";
  const host = forwarded(incoming, "host", options) || incoming.headers.host || "localhost";
  const origin = options.publicUrl ?? `${scheme}://${host}`;
  if (!URL.canParse(origin) || !incoming.url?.startsWith("/")) return null;
  return new URL(new URL(origin).origin + incoming.url);
}

function forward(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  workerd: URL,
  { url, address }: { url: URL; address: string },
): void {
  const headers = {
    ...passedOn(incoming.headers),
    host: url.host,
    "cf-connecting-ip": address,
    // Miniflare gives the Worker this URL. The path that it was asked for itself is always the root.
    "mf-original-url": url.href,
  };
  const inner = request(workerd, { method: incoming.method, headers, agent }, (answer) => {
    // Node chooses the framing, since a proxy may speak HTTP/1.0.
    const { "transfer-encoding": _, ...answerHeaders } = passedOn(answer.headers);
    outgoing.writeHead(answer.statusCode ?? 502, answerHeaders);
    pipeline(answer, outgoing, () => {});
  });
  inner.on("error", () => {
    if (!outgoing.headersSent) outgoing.writeHead(502).end("The Worker did not answer.\n");
  });
  outgoing.on("close", () => {
    // The caller has left, or was answered before the end of its body.
    if (!inner.writableEnded || !outgoing.writableEnded) inner.destroy();
  });
  passBody(incoming, inner);
}

/** workerd hangs up on a body that the Worker has refused, and writing on would lose the refusal. */
function passBody(incoming: IncomingMessage, inner: ClientRequest): void {
  let room = Number(incoming.headers["content-length"]) > MAX_BODY_BYTES ? 0 : MAX_BODY_BYTES;
  if (room === 0) inner.flushHeaders();
  incoming.on("data", (chunk: Buffer) => {
    if (room > 0) inner.write(chunk.subarray(0, room));
    room -= chunk.length;
  });
  incoming.on("end", () => {
    if (room >= 0) inner.end();
  });
}

const passedOn = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name)));
