// `npm run test:smoke`: a game by mouse in Firefox and in WebKit, under a strict CSP, on another origin.
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { createClient } from "../../../client/index.js";
import { Game, movedCount } from "../../../engine/index.js";
import { startService } from "../../../scripts/service.js";
import { solve } from "../../../solver/index.js";
import { startHost } from "../support/host.js";

const TABLE = 'document.querySelector("solitaire-table")';
const MOVES_BY_MOUSE = 25;

function find(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path)) ?? assert.fail(`${names[0]} is not on the PATH.`);
}

async function until(what, check) {
  for (let attempt = 0; attempt < 300; attempt++) {
    if (await check().catch(() => false)) return;
    await sleep(100);
  }
  assert.fail(`Gave up waiting for ${what}.`);
}

async function firefox() {
  const executablePath = process.env.FIREFOX_PATH ?? find("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK through plain WebDriver, which is three requests here. */
async function webkit() {
  const port = await freePort();
  const args = ["-a", find("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(find("xvfb-run"), args, { detached: true, stdio: "ignore" });
  process.once("exit", () => process.kill(-driver.pid));
  driver.unref();
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${path}: ${value.error} ${value.message}`);
  }
  await until("WebKitWebDriver", () => send("/status", undefined, "GET"));
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const moveTo = (point) => ({ type: "pointerMove", ...point, duration: 0 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    drag(from, to) {
      const actions = [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send(session, undefined, "DELETE"),
  };
}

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
  game.play(move);
  await until(`the moves ${game.log}`, async () => (await browser.evaluate(`${TABLE}.moves`)) === game.log);
}

/** Opens by mouse, lets the hints finish, and reads the win back. */
async function playGame(browser, api, host) {
  const policy = `default-src 'none'; script-src ${api}; connect-src ${api}; require-trusted-types-for 'script'`;
  const embed = `<script type="module" src="${api}/widget.js"></script><solitaire-table seed="1"></solitaire-table>`;
  const shows = (text) => browser.evaluate(`${TABLE}.shadowRoot.textContent.includes("${text}")`);
  await browser.goto(host.page(embed, { headers: { "content-security-policy": policy } }));
  await until("the deal", () => shows("unchecked"));
  // The label can come a frame before the felt has been measured.
  await until("the cards", () => browser.evaluate(`${TABLE}.shadowRoot.querySelector("[data-in]") !== null`));

  const game = Game.fromSeed("spider-1", 1);
  for (const move of solve(game).moves.slice(0, MOVES_BY_MOUSE)) await playByMouse(browser, game, move);
  await browser.evaluate(`void (async (table) => {
    while (table.result === "unfinished" && table.play(await table.hint()));
  })(${TABLE})`);
  await until("the results", () => shows("Your name"));
  const { wins } = await createClient(api, { player: await browser.evaluate(`${TABLE}.player`) }).myWins();
  assert.equal(wins.length, 1);
  return wins[0].moveCount;
}

const [service, host] = await Promise.all([startService(), startHost()]);
try {
  for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    const browser = await launch();
    const moves = await playGame(browser, service.url, host).finally(browser.close);
    console.log(`${name}: won in ${moves} moves, and the win is recorded.`);
  }
} finally {
  await Promise.all([service.stop(), host.stop()]);
}
