import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

/** Somebody else's site. It is on localhost and the service on 127.0.0.1, so the two are cross-site. */
export async function startHost() {
  const files = new Map();
  const requested = [];
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    requested.push(path);
    const file = files.get(path);
    if (file) response.writeHead(200, file.headers).end(file.body);
    else response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://localhost:${server.address().port}`;

  /** Serves `body` at `path` as it is, and returns its URL. */
  function file(path, body, headers = {}) {
    const type = `${TYPES[extname(path)] ?? "text/html"}; charset=utf-8`;
    files.set(path, { body, headers: { "content-type": type, "cache-control": "no-store", ...headers } });
    return origin + path;
  }

  /** Serves `body` inside a small, valid document, and returns its URL. */
  function page(body, { headers = {}, head = "", html = 'lang="en"' } = {}) {
    const document = `<!doctype html><html ${html}><head><meta charset="utf-8"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">${head}</head><body>${body}</body></html>`;
    return file(`/page-${files.size}.html`, document, headers);
  }

  async function stop() {
    server.close().closeAllConnections();
    await once(server, "close");
  }

  return { origin, file, page, requested, stop };
}
