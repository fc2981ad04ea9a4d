import { chromium } from "@playwright/test";
import sharp from "sharp";
import { openDates } from "../../../engine/calendar.js";
import { GAMES, variantsOf } from "../../../engine/index.js";
import { launchOptions } from "../../../scripts/chromium.js";
import { clockScript } from "../../support/clock.js";
import { test as base, expect } from "../support/fixtures.js";
import {
  dealOn,
  firstMoves,
  newPlayer,
  numberedDeals,
  openTable,
  playOnTable,
  shortestWin,
  streak,
  tile,
  watchDeals,
  winOnTable,
} from "./helpers.js";
import { startRelay } from "./relay.js";

const variant = "paeckchen";

const test = base.extend({
  relay: async ({ service }, use) => {
    const relay = await startRelay(service);
    await use(relay);
    relay.stop();
  },
});
test.use({ serviceWorkers: "allow" });
test.beforeEach(({ context }) => watchDeals(context));

const table = (page) => page.locator("solitaire-table");

const cached = (page) =>
  page.evaluate(async () => {
    const entries = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        entries[request.url.slice(origin.length)] = await (await cache.match(request))?.text();
      }
    }
    return entries;
  });

async function readyForOffline(page) {
  await expect
    .poll(() =>
      page.evaluate(async () =>
        Boolean(navigator.serviceWorker.controller && (await caches.match("/v1/daily"))),
      ),
    )
    .toBe(true);
}

/**
 * Gives a function that stops the worker that is active now. Chromium stops an idle one after half a minute, and only
 * then completes a takeover that a late request has put off. Under a debugger, as here, it never does.
 */
async function idleStop(page) {
  const session = await page.context().newCDPSession(page);
  const active = new Promise((resolve) =>
    session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
      const found = versions.find(
        ({ scriptURL, status }) => scriptURL.includes("/sw.js") && status === "activated",
      );
      if (found) resolve(found);
    }),
  );
  await session.send("ServiceWorker.enable");
  const { versionId } = await active;
  return () => session.send("ServiceWorker.stopWorker", { versionId });
}

test("after one visit, a cold start with no network plays, and its win goes out later", async ({
  relay,
  service,
}, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions(),
      serviceWorkers: "allow",
    });
    await context.addInitScript(clockScript());
    await watchDeals(context);
    return context;
  };
  const visit = await launch();
  const first = await visit.newPage();
  const saved = await openTable(first, `${relay.url}/deals/${variant}/70`);
  await playOnTable(first, saved.seed, 6);
  await readyForOffline(first);
  await visit.close();

  relay.fault = "down";
  const train = await launch();
  const page = await train.newPage();
  const violations = [];
  page.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && violations.push(message.text()),
  );
  await page.goto(relay.url);
  for (const each of GAMES.flatMap(variantsOf)) {
    await tile(page, each).click();
    await expect.poll(() => dealOn(page)).toEqual(await newPlayer(service).today(each));
  }
  const today = await dealOn(page);
  await playOnTable(page, today.seed);
  await expect(tile(page, variant)).toHaveAccessibleName(/Won, not sent yet/);
  await table(page).getByRole("button", { name: "Review" }).click();
  await table(page)
    .getByRole("button", { name: /with the coach/ })
    .click();
  await table(page).getByRole("button", { name: "Go ahead" }).click();
  await expect(table(page).getByRole("slider")).toBeVisible();

  await page.getByRole("link", { name: "Päckchen, Deal 70" }).click();
  await expect.poll(() => dealOn(page).catch(() => null)).toMatchObject({ seed: saved.seed, number: 70 });
  await expect(table(page)).toHaveJSProperty("moves", firstMoves(saved.seed, 6));
  expect(await table(page).evaluate((element) => element.hint())).toMatch(/^(\d+-\w+|r)$/);

  for (let round = 0; round < 2; round++) {
    const before = await dealOn(page);
    await table(page)
      .getByRole("button", { name: /^Päckchen/ })
      .click();
    await table(page)
      .getByRole("button", { name: /random/i })
      .click();
    await expect.poll(() => dealOn(page)).not.toMatchObject({ seed: before.seed });
    expect(await dealOn(page)).toMatchObject({ variant, number: null, date: null, status: "winnable" });
  }

  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator("#player-notices")).toContainText("One win is waiting");
  relay.fault = null;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".wins li")).toHaveCount(1, { timeout: 40_000 });
  expect(violations).toEqual([]);
  await train.close();
});

test("a gateway's error or a hang is no network, and the notice goes when the network is back", async ({
  page,
  relay,
  service,
}) => {
  await page.goto(relay.url);
  await readyForOffline(page);
  for (const fault of ["gateway", "hang"]) {
    relay.fault = fault;
    expect(await openTable(page, `${relay.url}/today/freecell`)).toEqual(
      await newPlayer(service).today("freecell"),
    );
    await expect(page.getByText("No connection", { exact: true })).toBeVisible();
  }
  relay.recover();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#today")).toBeVisible();
});

test("emptied caches are mended, and then a challenge, a calendar, a language and Download work offline", async ({
  page,
  relay,
  service,
}) => {
  const { seed } = numberedDeals(variant)[71];
  const win = await newPlayer(service).submitWin({ variant, seed, moves: shortestWin(seed) });
  await winOnTable(page, (await openTable(page, `${relay.url}/today/${variant}`)).seed);
  await readyForOffline(page);
  const kept = Object.keys(await cached(page));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.goto(`${relay.url}/daily/${variant}`);
  await expect.poll(async () => Object.keys(await cached(page))).toEqual(expect.arrayContaining(kept));
  await openTable(page, `${relay.url}/wins/${win.id}`);
  await playOnTable(page, seed, 3);

  relay.fault = "down";
  await page.reload();
  await expect.poll(() => dealOn(page)).toMatchObject({ variant, seed });
  await expect(table(page)).toHaveJSProperty("moves", firstMoves(seed, 3));
  await expect(streak(page)).toHaveText("1");

  await page.getByRole("link", { name: "Calendar" }).click();
  await expect(page.locator("#medals")).toContainText("3 stars");

  await page.getByRole("link", { name: "My games" }).click();
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).click()]);
  await expect(page.getByText("the file has only what is on this device")).toBeVisible();

  await page.getByRole("link", { name: "Today", exact: true }).click();
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(page.getByText("That language needs a connection.")).toBeVisible();
  relay.fault = null;
  await page.goto(`${relay.url}/me`, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Meine Spiele");
});

test("no unopened daily, no player's data and no other language is kept", async ({
  page,
  relay,
  service,
}) => {
  const { seed, number } = numberedDeals(variant)[70];
  const win = await newPlayer(service).submitWin({
    variant,
    seed,
    moves: shortestWin(seed),
    name: "Somebody Else",
  });
  await page.goto(relay.url);
  await readyForOffline(page);
  for (const path of [`/deals/${variant}/${number}`, `/wins/${win.id}`])
    await openTable(page, relay.url + path);

  const entries = await cached(page);
  const kept = Object.keys(entries).map((url) => url.split("?")[0]);
  expect(kept.filter((path) => !/^\/(site\/|widget)/.test(path)).sort()).toEqual([
    "/me",
    "/offline",
    "/v1/daily",
  ]);
  expect(kept.filter((path) => /[./]de[.-]/.test(path))).toEqual([]);
  expect(Object.values(entries).join()).not.toContain("Somebody Else");
  const dates = new Set(JSON.parse(entries["/v1/daily"]).deals.map(({ date }) => date));
  expect([...dates]).toEqual(openDates(Date.now()));
});

test("the service worker touches neither /embed nor a host's page", async ({
  page,
  context,
  relay,
  host,
}) => {
  await page.goto(relay.url);
  await readyForOffline(page);
  const touched = [];
  context.on("response", (response) => response.fromServiceWorker() && touched.push(response.url()));

  const script = `<script type="module" src="${relay.url}/widget.js"></script><solitaire-table variant="${variant}"></solitaire-table>`;
  for (const url of [`${relay.url}/embed?variant=${variant}`, host.page(script)]) {
    await openTable(page, url);
    await table(page).evaluate((element) => element.hint());
  }
  expect(touched).toEqual([]);
  await page.goto(relay.url);
  expect(touched).not.toEqual([]);
});

test("a new release mixes no files and leaves a game alone, and takes over once that is closed", async ({
  page,
  context,
  relay,
}) => {
  const releaseOf = (tab) =>
    tab.evaluate(() => [document.documentElement.dataset.release, window.isNextTable === true]);
  const isWaiting = (tab) => tab.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  const { seed } = await openTable(page, `${relay.url}/today/${variant}`);
  await playOnTable(page, seed, 5);
  await readyForOffline(page);
  const [before] = await releaseOf(page);

  await relay.deploy();
  const second = await context.newPage();
  await openTable(second, `${relay.url}/today/spider-2`);
  expect(await releaseOf(second)).toEqual(["next", true]);
  await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => isWaiting(second)).toBe(true);

  relay.fault = "down";
  expect(await table(page).evaluate((element) => element.hint())).toMatch(/^(\d+-\w+|r)$/);
  await openTable(second, relay.url);
  expect(await releaseOf(second)).toEqual([before, false]);
  expect(await isWaiting(second)).toBe(true);

  relay.fault = null;
  const stopOldWorker = await idleStop(second);
  await page.close();
  await openTable(second, relay.url);
  await expect.poll(() => stopOldWorker().then(() => isWaiting(second))).toBe(false);
  await expect.poll(async () => Object.keys(await cached(second)).join()).not.toContain(before);
  relay.fault = "down";
  await openTable(second, `${relay.url}/today/${variant}`);
  expect(await releaseOf(second)).toEqual(["next", true]);
  await expect(table(second)).toHaveJSProperty("moves", firstMoves(seed, 5));
});

test("the browser finds the site installable, and the icons are of the sizes that it is told", async ({
  page,
  context,
  request,
  service,
}) => {
  await page.goto(service.url);
  await readyForOffline(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Playwright's contexts count as private windows.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const { icons } = JSON.parse((await session.send("Page.getAppManifest")).data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp(await (await request.get(service.url + src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
