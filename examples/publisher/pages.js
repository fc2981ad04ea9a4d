import { html } from "hono/html";

export const VARIANTS = ["klondike-1", "klondike-3", "spider-1", "spider-2", "freecell"];

const layout = (reader, content) => html`<!doctype html>
  <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Games · The Example Post</title>
    <link rel="icon" href="/back.svg">
    <link rel="stylesheet" href="/style.css">
    <header>
      <h1><a href="/">The Example Post</a> <span>Games</span></h1>
      <p>${reader ? reader.name : html`<a href="/login">Log in</a>`}</p>
    </header>
    ${content}
    <footer><a href="/">With the element</a> · <a href="/framed">With an iframe</a></footer>
  </html>`;

const tally = ({ started, won }) => html`<section>
  <h2>At our tables</h2>
  <dl class="tally">
    <div><dt>Games started</dt><dd id="started">${started}</dd></div>
    <div><dt>Games won</dt><dd id="won">${won}</dd></div>
  </dl>
</section>`;

const paywall = (reader) => html`<dialog id="paywall" aria-labelledby="paywall-title">
  <h2 id="paywall-title">The archive is for subscribers</h2>
  <p>Today’s deals are free for everyone. Subscribers can play every earlier day, and a thousand more of each game.</p>
  <form method="dialog">
    ${
      reader
        ? html`<button class="primary" type="button" id="subscribe">Subscribe and play</button>`
        : html`<a class="primary" id="log-in" href="/login">Log in and play</a>`
    }
    <button>Not now</button>
  </form>
</dialog>`;

export const gamesPage = ({ api, league, reader, token, counts }) =>
  layout(
    reader,
    html`<main>
      <script type="module" src="/games.js"></script>
      <script type="module" src="${api}/widget.js"></script>
      <solitaire-table variant="klondike-1" variants="${VARIANTS.join(" ")}" league="${league}" token="${token}"
        login-url="/login" share-url="/" theme="light">
        <p slot="results" class="sponsor">Brought to you by the <b>Example Post</b> weekend edition</p>
      </solitaire-table>
      <aside>
        <solitaire-standings league="${league}" token="${token}" login-url="/login" period="month" theme="light">
        </solitaire-standings>
        ${tally(counts)}
      </aside>
      ${reader?.isSubscriber ? "" : paywall(reader)}
    </main>`,
  );

/** A frame's changes of deal cannot be stopped, so readers who do not subscribe get no picker. */
export function framedPage({ api, league, url, reader, token, counts }) {
  const query = new URLSearchParams({
    variant: "klondike-1",
    variants: VARIANTS.join(),
    league,
    "login-url": `${url.origin}/login`,
    "share-url": url.origin + url.pathname,
    "back-image": `${url.origin}/back.svg`,
    felt: "1f3a5f",
    accent: "f2c46d",
    theme: "light",
  });
  // A shared link names its deal in this page's address, which the frame cannot see.
  if (!reader?.isSubscriber) query.set("no-picker", "");
  else if (url.searchParams.has("solitaire")) query.set("solitaire", url.searchParams.get("solitaire"));
  return layout(
    reader,
    html`<main>
      <script type="module" src="/games.js"></script>
      <iframe src="${api}/embed?${query}#token=${token}" title="Solitaire" referrerpolicy="origin"
        allow="clipboard-write; fullscreen; web-share"></iframe>
      <aside>${tally(counts)}</aside>
    </main>`,
  );
}

export const loginPage = ({ reader, hasFailed }) =>
  layout(
    reader,
    html`<main class="login">
      <form method="post">
        <h2>Log in</h2>
        ${hasFailed ? html`<p role="alert">That login and password do not match.</p>` : ""}
        <p>Try <b>north</b>, who subscribes, or <b>south</b>, who does not. The password is <b>demo</b>.</p>
        <label>Login <input name="login" autocomplete="username" autocapitalize="none"></label>
        <label>Password <input name="password" type="password" autocomplete="current-password"></label>
        <button class="primary">Log in</button>
      </form>
    </main>`,
  );
