// `npm run test:smoke`: in Firefox and in WebKit, a game on another origin under a strict CSP, and one in a sandbox.
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../../../client/index.js";
import { formatLog, Game, movedCount } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { useTestDate } from "../../support/clock.js";
import { startService } from "../../support/service.js";
import { startHost } from "../support/host.js";
import { firefox, until, webkit } from "./other-browsers.js";

const TABLE = 'document.querySelector("solitaire-table")';
const MOVES_BY_MOUSE = 20;
const HINTED_MOVES = 10;
const LINE = solve(Game.fromSeed("spider-1", 1)).moves;

const PAGES = {
  "under a strict CSP": (api, host) =>
    host.page(
      `<script type="module" src="${api}/widget.js"></script><solitaire-table seed="1"></solitaire-table>`,
      {
        headers: {
          "content-security-policy": `default-src 'none'; script-src ${api}; connect-src ${api}; require-trusted-types-for 'script'`,
        },
      },
    ),
  // As WordPress embeds it. It lies in the corner, so that a point in the frame is the same point on the page.
  "in a sandboxed frame": (api, host) =>
    host.page(`<iframe sandbox="allow-scripts" src="${api}/embed?variant=spider-1&seed=1"
      style="position: absolute; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`),
};

/** Near the upper edge of the element that is `count` from the last to match. */
const pointOn = (browser, selector, count = 1) =>
  browser.evaluate(`((root) => {
    for (const animation of root.getAnimations()) animation.finish();
    const { x, y, width } = [...root.querySelectorAll('${selector}')].at(-${count}).getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + 4) };
  })(${TABLE}.shadowRoot)`);

async function playByMouse(browser, game, move) {
  const count = move.kind === "pile" ? movedCount(game.position, move) : 1;
  const from = await pointOn(
    browser,
    "from" in move ? `[data-in="${move.from + 1}"]` : '[part="stock"]',
    count,
  );
  await browser.drag(
    from,
    move.kind === "pile" ? await pointOn(browser, `[data-pile="${move.to + 1}"]`) : from,
  );
  // The next press on the stock must not count as the second half of a double click.
  if (move.kind !== "pile") await sleep(400);
  game.play(move);
  await until(`the moves ${game.log}`, async () => (await browser.evaluate(`${TABLE}.moves`)) === game.log);
}

/** Opens by mouse, tries a key, lets the hints finish, and reads the win back. */
async function playGame(browser, api, url) {
  const has = (selector) => browser.evaluate(`${TABLE}.shadowRoot.querySelector('${selector}') !== null`);
  await browser.goto(url);
  await until("the deal", () => has("[data-in]"));
  await until("a running clock", async () => {
    await browser.evaluate(`${TABLE}.load("d")`);
    await sleep(1200);
    return browser.evaluate(`[...${TABLE}.shadowRoot.querySelectorAll("dd")].at(-1).textContent !== "0:00"`);
  });
  await browser.evaluate(`${TABLE}.load("")`);

  const game = Game.fromSeed("spider-1", 1);
  for (const move of LINE.slice(0, MOVES_BY_MOUSE)) await playByMouse(browser, game, move);
  await browser.evaluate(`${TABLE}.shadowRoot.querySelector('[part="stock"]').focus()`);
  await browser.evaluate(`${TABLE}.load("")`);
  await browser.pressSpace();
  await sleep(300);
  assert.equal(await browser.evaluate(`${TABLE}.moves`), "d", "Space presses the stock once.");

  await browser.evaluate(`void (async (table) => {
    table.load("${formatLog(LINE.slice(0, -HINTED_MOVES))}");
    table.addEventListener("solitaire-record", () => table.toggleAttribute("data-recorded"));
    while (table.result === "unfinished" && table.play(await table.hint()));
  })(${TABLE})`);
  await until("the record", () => browser.evaluate(`${TABLE}.hasAttribute("data-recorded")`));
  await until("the results", () => has(".panel"));
  const { wins } = await createClient(api, { player: await browser.evaluate(`${TABLE}.player`) }).myWins();
  assert.equal(wins.length, 1);
  return wins[0].moveCount;
}

useTestDate();
const [service, host] = await Promise.all([startService(), startHost()]);
try {
  for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    const browser = await launch();
    try {
      for (const [where, serve] of Object.entries(PAGES)) {
        const moves = await playGame(browser, service.url, serve(service.url, host));
        console.log(`${name}, ${where}: won in ${moves} moves, and the win is recorded.`);
      }
    } finally {
      await browser.close();
    }
  }
} finally {
  await Promise.all([service.stop(), host.stop()]);
}
