import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";

const digestOf = (text) => createHash("sha256").update(text).digest("base64");

/** Stands between a browser and the service, as a network that can fail and a host that can deploy. */
export async function startRelay(service) {
  const relay = { fault: null, rewrite: null };
  const server = createServer((request, response) => {
    if (relay.fault === "down") return request.socket.destroy();
    if (relay.fault === "gateway")
      return response.writeHead(502, { "content-type": "text/html" }).end("Bad Gateway");
    if (relay.fault === "hang") return;
    const { "accept-encoding": _encoding, "if-none-match": _tag, ...headers } = request.headers;
    const onward = forward(service.url + request.url, { method: request.method, headers }, async (answer) => {
      const { "content-length": _length, "transfer-encoding": _chunks, ...kept } = answer.headers;
      const body = await buffer(answer);
      const rewrite = /html|javascript/.test(kept["content-type"]) && relay.rewrite;
      response.writeHead(answer.statusCode, rewrite ? JSON.parse(rewrite(JSON.stringify(kept))) : kept);
      response.end(rewrite ? rewrite(String(body)) : body);
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(relay, {
    url: `http://127.0.0.1:${server.address().port}`,

    /** From now on serves the release "next", whose table's script differs by setting `window.isNextTable`. */
    async deploy() {
      const release = (await fetch(service.url)).headers.get("X-Release");
      const table = await (await fetch(`${service.url}/widget.js`)).text();
      const nextTable = `${table};window.isNextTable=true`;
      relay.rewrite = (text) =>
        text === table
          ? nextTable
          : text.replaceAll(release, "next").replace(digestOf(table), digestOf(nextTable));
    },

    /** Ends a fault. A browser opens only six connections to a host, so those that hang are cut. */
    recover() {
      relay.fault = null;
      server.closeAllConnections();
    },

    stop: () => server.close().closeAllConnections(),
  });
}
