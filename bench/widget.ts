import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import { VARIANTS } from "../engine/index.js";
import { ALARM_BYTES } from "../scripts/build/widget.js";
import { launchOptions } from "../scripts/chromium.js";
import { startService } from "../scripts/service.js";
import { median, percentile, printTable, rounded, sum } from "./report.js";
import { UNDECIDED } from "./solver-memory.js";

type Rows = Record<string, { measured: number; target: string }>;

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
const HINTS_EACH = 10;

/** Runs in the page. It is text, since this file is compiled without the DOM's types. */
const PROBES = `
  window.shifts = [];
  window.table = () => document.querySelector("solitaire-table");
  window.ready = () => new Promise((resolve) => addEventListener("solitaire-ready", resolve, { once: true }));
  window.firstDeal = ready();
  window.settled = () => Promise.allSettled(table().shadowRoot.getAnimations().map((a) => a.finished));
  new PerformanceObserver((list) => shifts.push(...list.getEntries().map((entry) => entry.value)))
    .observe({ type: "layout-shift", buffered: true });

  // The gaps between one turn and the next of a loop, until the returned function is called.
  window.watchGaps = (schedule) => {
    const gaps = [];
    let last, isWatching = true;
    const turn = (now) => {
      if (last) gaps.push(now - last);
      last = now;
      if (isWatching) schedule(turn);
    };
    schedule(turn);
    return () => ((isWatching = false), gaps);
  };
  window.watchFrames = () => watchGaps((turn) => requestAnimationFrame(turn));
  window.watchTasks = () => watchGaps((turn) => setTimeout(() => turn(performance.now())));
`;

export async function run(): Promise<void> {
  const service = await startService();
  const browser = await chromium.launch(launchOptions());
  try {
    printTable("The table, on a phone's screen", {
      ...sizes(),
      ...(await arrival(browser, service.url)),
      ...(await frames(browser, service.url)),
      ...(await hints(browser, service.url)),
    });
  } finally {
    await browser.close();
    await service.stop();
  }
}

function sizes(): Rows {
  const size = (file: string): number => gzipSync(readFileSync(`dist/public/${file}`)).length;
  const files = readdirSync("dist/public/widget");
  const parts = files.map((file) => [
    `${file.replace(/-\w+\.js$/, "")}, bytes gzipped`,
    { measured: size(`widget/${file}`), target: "" },
  ]);
  const languages = files.filter((file) => /^[a-z]{2,3}-/.test(file)).map((file) => size(`widget/${file}`));
  const main = size("widget.js");
  return {
    "widget.js, bytes gzipped": { measured: main, target: `≤ ${ALARM_BYTES}` },
    "with the largest language": { measured: main + Math.max(...languages), target: "" },
    ...Object.fromEntries(parts),
  };
}

async function openTable(page: Page, api: string, attributes: string): Promise<void> {
  const embed = `<script type="module" src="${api}/widget.js"></script><solitaire-table ${attributes}></solitaire-table>`;
  const style =
    "<style>body { margin: 0 } solitaire-table:not(:defined) { display: block; height: 600px }</style>";
  const html = `<!doctype html><script>${PROBES}</script>${style}${embed}<p>Below the table</p>`;
  const host = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(host.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://localhost:${(host.address() as AddressInfo).port}`);
  host.close().closeAllConnections();
  await page.evaluate(
    "firstDeal.then(() => new Promise(requestAnimationFrame)).then(settled).then(() => {})",
  );
}

async function arrival(browser: Browser, api: string): Promise<Rows> {
  const page = await browser.newPage(PHONE);
  let calls = 0;
  await page.route("**/v1/daily/**", async (route) => {
    // Long enough for the empty table to be painted.
    await page.waitForTimeout(500);
    await route.continue();
  });
  page.on("request", (request) => {
    if (request.resourceType() === "fetch") calls++;
  });
  await openTable(page, api, 'variant="spider-4"');
  const shift = sum(await page.evaluate<number[]>("shifts"));
  await page.close();
  return {
    "API calls before play": { measured: calls, target: "1" },
    "layout shift": { measured: rounded(shift, 4), target: "0" },
  };
}

async function frames(browser: Browser, api: string): Promise<Rows> {
  const page = await browser.newPage(PHONE);
  await openTable(page, api, 'variant="spider-4" seed="1" no-storage');
  await page.evaluate('table().play("d")');
  await page.waitForTimeout(1000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const drag: number[] = [];
  const deal: number[] = [];
  for (let round = 0; round < 3; round++) {
    drag.push(...(await dragFrames(page)));
    for (let i = 0; i < 4; i++) deal.push(...(await dealFrames(page)));
    await page.evaluate('table().load("d"), new Promise(requestAnimationFrame).then(settled).then(() => {})');
  }
  await page.close();
  const row = (gaps: number[]): Rows[string] => ({
    measured: rounded((100 * gaps.filter((gap) => gap < 17).length) / gaps.length),
    target: "≥ 95",
  });
  return {
    "drag, % of frames under 17 ms, CPU ÷ 4": row(drag),
    "stock deal, % of frames under 17 ms, CPU ÷ 4": row(deal),
  };
}

/** From picking a card up to putting it back, across the whole table. */
async function dragFrames(page: Page): Promise<number[]> {
  const box = await page.locator('[data-in="1"]').last().boundingBox();
  if (!box) throw new Error("The table shows no cards.");
  await page.mouse.move(box.x + 15, box.y + 20);
  await page.evaluate("void (window.stopWatching = watchFrames())");
  await page.mouse.down();
  await page.mouse.move(330, 400, { steps: 50 });
  await page.mouse.move(box.x + 15, box.y + 60, { steps: 50 });
  await page.mouse.up();
  return page.evaluate("settled().then(stopWatching)");
}

/** From the press on the stock until the last card has landed. */
const dealFrames = (page: Page): Promise<number[]> =>
  page.evaluate(`(async () => {
    const stop = watchFrames();
    await new Promise(requestAnimationFrame);
    table().shadowRoot.querySelector('[part="stock"]').click();
    await new Promise(requestAnimationFrame);
    return settled().then(stop);
  })()`);

/** The first hint of a deal, which is the one that has the whole game to solve. */
async function hints(browser: Browser, api: string): Promise<Rows> {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  await openTable(page, api, 'seed="0" no-storage');
  const rows: Rows = {};
  const gaps: number[] = [];
  for (const variant of VARIANTS) {
    const times: number[] = [];
    for (let seed = 1; seed <= HINTS_EACH; seed++) {
      const hint = await timeHint(page, variant, seed, "");
      times.push(hint.ms);
      gaps.push(...hint.gaps);
    }
    rows[`first hint in ${variant}, median ms`] = { measured: rounded(median(times)), target: "< 300" };
  }
  const hardest = await timeHint(page, "spider-4", UNDECIDED.seed, UNDECIDED.log);
  await page.close();
  return {
    ...rows,
    "a hint that spends its whole budget, ms": { measured: rounded(hardest.ms), target: "" },
    "longest hold on the page during a hint, ms": {
      measured: rounded(percentile([...gaps, ...hardest.gaps], 1)),
      target: "≤ 50",
    },
  };
}

const timeHint = (
  page: Page,
  variant: string,
  seed: number,
  log: string,
): Promise<{ ms: number; gaps: number[] }> =>
  page.evaluate(`(async () => {
    Object.assign(table(), { variant: "${variant}", seed: ${seed} });
    await ready();
    if ("${log}") table().load("${log}");
    await new Promise((resolve) => setTimeout(resolve, 100));
    const stop = watchTasks();
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    await table().hint();
    const ms = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 20));
    return { ms, gaps: stop() };
  })()`);
