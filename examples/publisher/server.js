// A site with logins, whose readers keep their name and streak in a signed league on every device.
// Run `npm start`, make a signed league at /builder, then:
//   LEAGUE=its-id LEAGUE_KEY=its-key node examples/publisher/server.js [API URL] [PORT]
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { html } from "hono/html";
import { sign } from "hono/jwt";
import { parse, serialize } from "hono/utils/cookie";

const [api = "http://127.0.0.1:8787", port = "3000"] = process.argv.slice(2);
const { LEAGUE: league, LEAGUE_KEY: key } = process.env;
if (!league || !key) throw new Error("Set LEAGUE and LEAGUE_KEY.");

// Stand-ins for your own accounts and sessions.
const ACCOUNTS = [
  { id: "1001", login: "north", password: "demo", name: "Reader North" },
  { id: "1002", login: "south", password: "demo", name: "Reader South" },
];
const sessions = new Map();

/** This is all that the league needs of your server. `sub` must never change, and never pass to another reader. */
function tokenFor({ id, name }) {
  const exp = Math.floor(Date.now() / 1000) + 12 * 3600;
  return sign({ sub: id, name, exp }, key, "HS256");
}

const withElement = (token) => html`
  <script type="module" src="${api}/widget.js"></script>
  <solitaire-table variant="paeckchen" league="${league}" token="${token}" share-url="/"></solitaire-table>
  <h2>This month</h2>
  <solitaire-standings league="${league}" token="${token}" period="month"></solitaire-standings>`;

function withFrame(token, url) {
  const query = new URLSearchParams({ variant: "paeckchen", league, "share-url": url.origin + url.pathname });
  // A shared link names its deal in this page's address, which the frame cannot see.
  if (url.searchParams.has("solitaire")) query.set("solitaire", url.searchParams.get("solitaire"));
  return html`
    <iframe src="${api}/embed?${query}#token=${token}" title="Daily Solitaire" width="100%" height="640"
      frameborder="0" allow="clipboard-write; web-share"></iframe>
    <p id="news" role="status"></p>
    <script type="module" src="/listen.js"></script>`;
}

const LISTENER = `addEventListener("message", ({ origin, data }) => {
  if (origin !== ${JSON.stringify(new URL(api).origin)} || data.type !== "solitaire-record") return;
  document.querySelector("#news").textContent = "Stars for this win: " + data.detail.stars;
});`;

const LOGIN = html`
  <form method="post">
    <p>Log in as north or south, with the password demo.</p>
    <p><label>Login <input name="login" autocomplete="username"></label></p>
    <p><label>Password <input name="password" type="password" autocomplete="current-password"></label></p>
    <button>Log in</button>
  </form>`;

const page = (content) => html`<!doctype html>
  <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Our daily patience</title>
    <nav><a href="/">With the element</a> · <a href="/framed">With an iframe</a></nav>
    <main><h1>Our daily patience</h1>${content}</main>
  </html>`;

const PAGES = { "/": withElement, "/framed": withFrame };

const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  // A page that holds a reader's token must never come out of a shared cache.
  "Cache-Control": "private, no-store",
  "Content-Security-Policy": `default-src 'self'; script-src 'self' ${api}; connect-src ${api}; frame-src ${api}`,
};

async function logIn(request, response, url) {
  const form = new URLSearchParams(await text(request));
  const account = ACCOUNTS.find(
    ({ login, password }) => login === form.get("login") && password === form.get("password"),
  );
  if (!account) return response.writeHead(403, HEADERS).end(`${page(LOGIN)}`);
  const session = crypto.randomUUID();
  sessions.set(session, account);
  const cookie = serialize("session", session, { httpOnly: true, sameSite: "Lax", path: "/" });
  response.writeHead(303, { "Set-Cookie": cookie, Location: url.pathname + url.search }).end();
}

async function answer(request, response) {
  const url = new URL(request.url, `http://localhost:${server.address().port}`);
  if (url.pathname === "/listen.js") {
    return response.writeHead(200, { "Content-Type": "text/javascript" }).end(LISTENER);
  }
  const show = PAGES[url.pathname];
  if (!show) return response.writeHead(url.pathname === "/favicon.ico" ? 204 : 404).end();
  if (request.method === "POST") return logIn(request, response, url);
  const account = sessions.get(parse(request.headers.cookie ?? "").session);
  response.writeHead(200, HEADERS).end(`${page(account ? show(await tokenFor(account), url) : LOGIN)}`);
}

const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
server.listen(Number(port), "127.0.0.1", () => console.log(`http://localhost:${server.address().port}`));
