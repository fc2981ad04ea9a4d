// A newspaper's games page: today's deals free, the archive for subscribers, a league of its readers, its own card
// backs, and a count of games started and won. docs/publishers.md explains each part.
// Run `npm start`, then: node examples/publisher/server.js [API URL] [PORT]
// It makes a signed league for this run, unless LEAGUE and LEAGUE_KEY name one.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createClient } from "daily-solitaire/client";
import { sign } from "hono/jwt";
import { parse, serialize } from "hono/utils/cookie";
import { framedPage, gamesPage, loginPage, VARIANTS } from "./pages.js";

const [api = "http://127.0.0.1:8787", port = "3000"] = process.argv.slice(2);
const { LEAGUE, LEAGUE_KEY } = process.env;
if (LEAGUE && !LEAGUE_KEY) throw new Error("LEAGUE needs its key in LEAGUE_KEY.");
const league = LEAGUE
  ? { id: LEAGUE, key: LEAGUE_KEY }
  : await createClient(api, { player: crypto.randomUUID() }).createLeague({
      name: "Readers’ league",
      variants: VARIANTS,
      signed: true,
    });

// Stand-ins for your own accounts, sessions and analytics.
const ACCOUNTS = [
  { id: "1001", login: "north", password: "demo", name: "Reader North", isSubscriber: true },
  { id: "1002", login: "south", password: "demo", name: "Reader South", isSubscriber: false },
];
const sessions = new Map();
const counts = { started: 0, won: 0 };

/** This is all that the league needs of your server. `sub` must never change, and never pass to another reader. */
function tokenFor({ id, name }) {
  const exp = Math.floor(Date.now() / 1000) + 12 * 3600;
  return sign({ sub: id, name, exp }, league.key, "HS256");
}

function send(response, status, type, body) {
  const headers = {
    "Content-Type": `${type}; charset=utf-8`,
    // A page that holds a reader's token must never come out of a shared cache.
    "Cache-Control": "private, no-store",
    "Content-Security-Policy": `default-src 'self'; script-src 'self' ${api}; connect-src 'self' ${api}; frame-src ${api}`,
  };
  response.writeHead(status, headers).end(String(body));
}

const page =
  (draw) =>
  async ({ response, url, reader }) => {
    const token = reader ? await tokenFor(reader) : "";
    send(response, 200, "text/html", draw({ api, league: league.id, url, reader, token, counts }));
  };

const file =
  (type) =>
  ({ response, url }) =>
    send(response, 200, type, readFileSync(new URL(`public${url.pathname}`, import.meta.url)));

const count =
  (name) =>
  ({ response }) => {
    counts[name]++;
    send(response, 200, "application/json", JSON.stringify(counts));
  };

async function logIn({ request, response, url }) {
  const form = new URLSearchParams(await text(request));
  const account = ACCOUNTS.find(
    ({ login, password }) => login === form.get("login") && password === form.get("password"),
  );
  if (!account) return send(response, 403, "text/html", loginPage({ hasFailed: true }));
  const session = crypto.randomUUID();
  sessions.set(session, account);
  const cookie = serialize("session", session, { httpOnly: true, sameSite: "Lax", path: "/" });
  // The query may name the deal that the reader was after.
  response.writeHead(303, { "Set-Cookie": cookie, Location: `/${url.search}` }).end();
}

function subscribe({ response, reader }) {
  if (reader) reader.isSubscriber = true;
  response.writeHead(reader ? 204 : 401).end();
}

const ROUTES = new Map(
  Object.entries({
    "GET /": page(gamesPage),
    "GET /framed": page(framedPage),
    "GET /login": page(loginPage),
    "POST /login": logIn,
    "POST /subscribe": subscribe,
    "POST /count/started": count("started"),
    "POST /count/won": count("won"),
    "GET /games.js": file("text/javascript"),
    "GET /style.css": file("text/css"),
    "GET /back.svg": file("image/svg+xml"),
  }),
);

async function answer(request, response) {
  const url = new URL(request.url, `http://localhost:${server.address().port}`);
  const route = ROUTES.get(`${request.method} ${url.pathname}`);
  const reader = sessions.get(parse(request.headers.cookie ?? "").session);
  if (route) await route({ request, response, url, reader });
  else send(response, 404, "text/plain", "There is no such page.");
}

const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
server.listen(Number(port), "127.0.0.1", () => console.log(`http://localhost:${server.address().port}`));
