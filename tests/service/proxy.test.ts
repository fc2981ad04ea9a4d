// The manual's own recipe, with a real nginx. Readers differ by the loopback address that they send from.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { GAME, serveIn, workingFolder } from "./serve.js";

const MANUAL = readFileSync("docs/self-hosting.md", "utf8");
const FLAGS = /^daily-solitaire serve (.*--trust-proxy.*)$/m.exec(MANUAL)[1].split(" ");
const SERVER_BLOCK = /```nginx\n(.*?)```/s.exec(MANUAL)[1];
const HOST = "solitaire.example.org";
const PATH = `${process.env.PATH}:/usr/sbin`;
const [ANN, BOB] = ["127.0.0.2", "127.0.0.3"];

/** Only Linux has the tools of .ci/run, and a whole range of loopback addresses. */
const onLinux = it.runIf(process.platform === "linux");

/** One address may record one win, which shows whom the Worker takes a request to be from. */
const serve = (folder, flags) =>
  serveIn(folder, ["--library", "library", ...flags], { env: { ADDRESS_CAP: "1" } });

async function ask(origin, path, { from = ANN, headers = {}, body = undefined, ...options } = {}) {
  const request = (origin.startsWith("https") ? https : http).request(origin + path, {
    method: body ? "POST" : "GET",
    localAddress: from,
    agent: false,
    headers,
    ...options,
  });
  const [response] = await once(request.end(body), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function winStatus(asker, from, headers = {}) {
  const authorization = `Bearer ${crypto.randomUUID()}`;
  const answer = await asker("/v1/wins", {
    from,
    headers: { ...headers, authorization },
    body: JSON.stringify(GAME),
  });
  return answer.status;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Changes nothing in the recipe but its ports and the folder of its certificate. */
async function behindNginx(flags) {
  const folder = workingFolder();
  const { url } = await serve(folder, flags);
  const port = await freePort();
  const newKey = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  execFileSync("openssl", `req -x509 ${newKey} -out fullchain.pem -subj /CN=${HOST}`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  const server = SERVER_BLOCK.replace("443", `127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/solitaire", folder)
    .replace("http://127.0.0.1:8787", url);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(" ")} ${server} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf"], { env: { PATH }, stdio: "inherit" });
  await once(nginx, "spawn").catch(() =>
    expect.fail("This test needs nginx, such as Debian's package of that name."),
  );
  onTestFinished(() => nginx.kill());
  await vi.waitFor(() => expect(existsSync(join(folder, "nginx.pid"))).toBe(true), 10_000);

  const ca = readFileSync(join(folder, "fullchain.pem"));
  return (path, { headers = {}, ...options } = {}) =>
    ask(`https://127.0.0.1:${port}`, path, {
      ...options,
      ca,
      servername: HOST,
      headers: { host: HOST, ...headers },
    });
}

onLinux("gives out the public address, and tells readers apart whatever they claim", async () => {
  const reader = await behindNginx(FLAGS);
  const page = `https://${HOST}/deals/spider-1/1`;
  const { body } = await reader("/deals/spider-1/1");
  expect(body).toContain(`href="${page}?lang=de"`);
  expect(body).not.toMatch(/http:\/\/(?:127|solitaire)/);
  const oembed = JSON.parse((await reader(`/oembed?url=${encodeURIComponent(page)}`)).body);
  expect(oembed.html).toContain(`src="https://${HOST}/embed`);
  expect((await reader("/today/spider-1/")).headers.location).toBe(`https://${HOST}/today/spider-1`);
  expect((await reader("/widget.js")).status).toBe(200);

  const disguise = { "x-forwarded-for": "192.0.2.1", "cf-connecting-ip": "192.0.2.2" };
  expect(await winStatus(reader, ANN)).toBe(201);
  expect(await winStatus(reader, ANN, disguise)).toBe(503);
  expect(await winStatus(reader, BOB)).toBe(201);
});

onLinux("takes the public address from the proxy, if it is given none", async () => {
  const reader = await behindNginx(["--trust-proxy"]);
  const { body } = await reader("/v1/nothing", { headers: { "x-forwarded-host": "other.example" } });
  expect(JSON.parse(body).type).toBe(`https://${HOST}/docs#not-found`);
});

onLinux("believes only the last entry of X-Forwarded-For", async () => {
  const { url } = await serve(workingFolder(), ["--trust-proxy"]);
  const proxy = (path, options) => ask(url, path, options);
  const statuses = [];
  for (const list of ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", "192.0.2.1, 2001:db8::1"]) {
    statuses.push(await winStatus(proxy, ANN, { "x-forwarded-for": list }));
  }
  expect(statuses).toEqual([201, 503, 201]);
});

onLinux("believes no forwarded header without --trust-proxy, and listens where --host says", async () => {
  const { url } = await serve(workingFolder(), ["--host", "127.0.0.4"]);
  expect(new URL(url).hostname).toBe("127.0.0.4");
  const reader = (path, options) => ask(url, path, options);
  const headers = {
    "x-forwarded-for": "192.0.2.1",
    "x-forwarded-proto": "https",
    "x-forwarded-host": "other.example",
    "cf-connecting-ip": "192.0.2.2",
    "mf-original-url": "https://other.example/v1/nothing",
  };
  expect(JSON.parse((await reader("/v1/nothing", { headers })).body).type).toBe(`${url}/docs#not-found`);
  expect(await winStatus(reader, ANN)).toBe(201);
  expect(await winStatus(reader, ANN, headers)).toBe(503);
  expect(await winStatus(reader, BOB)).toBe(201);
});

onLinux("holds no address to a share with --no-rate-limit", async () => {
  const { url } = await serve(workingFolder(), ["--no-rate-limit"]);
  const reader = (path, options) => ask(url, path, options);
  expect([await winStatus(reader, ANN), await winStatus(reader, ANN)]).toEqual([201, 201]);
});

it("passes on the Worker's refusal of a body that is still arriving", async () => {
  const { url } = await serve(workingFolder(), []);
  for (let round = 0; round < 10; round++) {
    const large = new Blob([Buffer.alloc(20e6, " ")]);
    // With its length declared, and without.
    const body = round % 2 ? large : large.stream();
    const response = await fetch(`${url}/v1/verify`, { method: "POST", body, duplex: "half" });
    expect([response.status, (await response.json()).code]).toEqual([413, "body-too-large"]);
  }
});
