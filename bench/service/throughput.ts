import { on } from "node:events";
import { connect } from "node:net";

export interface Target {
  origin: URL;
  path: string;
  /** Makes it a POST. */
  body?: string;
}

const CONNECTIONS = 16;

/** Requests a second over kept-alive sockets. Node's own client would use more CPU than the server does. */
export async function throughput(target: Target, ms: number): Promise<number> {
  const start = performance.now();
  const counts = await Promise.all(Array.from({ length: CONNECTIONS }, () => askUntil(target, start + ms)));
  return (counts.reduce((sum, count) => sum + count) / (performance.now() - start)) * 1000;
}

async function askUntil({ origin, path, body }: Target, deadline: number): Promise<number> {
  const head = `${body ? "POST" : "GET"} ${path} HTTP/1.1\r\nHost: ${origin.host}\r\n`;
  const rest = body
    ? `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`
    : "\r\n";
  const socket = connect(Number(origin.port), origin.hostname).setNoDelay().setEncoding("latin1");
  const chunks = on(socket, "data");
  let count = 0;
  for (; performance.now() < deadline; count++) {
    socket.write(head + rest);
    let response = "";
    while (!isComplete(response)) response += (await chunks.next()).value[0];
    if (!response.startsWith("HTTP/1.1 200")) throw new Error(`${path} answered:\n${response}`);
  }
  socket.destroy();
  return count;
}

function isComplete(response: string): boolean {
  const headEnd = response.indexOf("\r\n\r\n");
  const length = /^content-length: (\d+)/im.exec(response)?.[1];
  if (length === undefined) return response.endsWith("\r\n0\r\n\r\n");
  return headEnd >= 0 && response.length >= headEnd + 4 + Number(length);
}
