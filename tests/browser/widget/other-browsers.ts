// Firefox and WebKit behind one small interface. Playwright cannot drive the builds that Debian ships.
// On a page with a frame, `evaluate` runs in the frame.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** Generous, since it matters only on a busy machine or when something is broken. */
const PATIENCE_MS = 120_000;

function find(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path)) ?? assert.fail(`${names[0]} is not on the PATH.`);
}

export async function until(what, check) {
  const deadline = Date.now() + PATIENCE_MS;
  let failure = "";
  while (Date.now() < deadline) {
    try {
      if (await check()) return;
    } catch (error) {
      failure = error.message;
    }
    await sleep(100);
  }
  assert.fail(`Gave up waiting for ${what}. ${failure}`);
}

export async function firefox() {
  const executablePath = process.env.FIREFOX_PATH ?? find("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.frames().at(-1).evaluate(expression),
    pressSpace: () => page.keyboard.press(" "),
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

/** WebKitGTK through plain WebDriver. */
export async function webkit() {
  const port = await freePort();
  const args = ["-a", find("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(find("xvfb-run"), args, { detached: true, stdio: "ignore" });
  process.once("exit", () => process.kill(-driver.pid));
  // A signal would end this process without that, and leave the browser running.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  driver.unref();
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${path}: ${value.error} ${value.message}`);
  }
  await until("WebKitWebDriver", () => send("/status", undefined, "GET"));
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const moveTo = (point) => ({ type: "pointerMove", ...point, duration: 0 });
  return {
    async goto(url) {
      await send(`${session}/url`, { url });
      if (await this.evaluate("frames.length")) await send(`${session}/frame`, { id: 0 });
    },
    pressSpace() {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: " " }));
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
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
