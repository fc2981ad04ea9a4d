// No game is lost: across tabs, consent, outages and releases.
import { readFileSync } from "node:fs";
import { createClient } from "../../../client/index.js";
import { launchOptions } from "../../../scripts/chromium.js";
import { driver, example, expect, newTab, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const WAITING = `${SPIDER.attributes} no-storage no-record`;
const CONSENT = { noStorage: false, noRecord: false };
const line = (count) => SPIDER.tokens.slice(0, count).join(" ");

test("a second tab on the same deal follows the first, and its Undo takes back one move", async ({
  page,
  open,
}) => {
  const first = await open(SPIDER.attributes);
  const second = await newTab(page);
  await first.call("load", line(70));
  await expect(second.figure("Moves")).toHaveText("70");
  await second.button("Undo").click();
  await expect(first.figure("Moves")).toHaveText("69");

  await first.call("load", SPIDER.moves);
  await first.heard("record");
  await expect(second.notice).toContainText("You won");
  expect([await second.events("win"), await second.events("record")]).toEqual([[], []]);
});

test("a page from the back-forward cache has caught up", async ({ playwright, host, script }) => {
  const options = { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] };
  const browser = await playwright.chromium.launch(options);
  const page = await browser.newPage();
  const body = `${script}<solitaire-table ${SPIDER.attributes}></solitaire-table>`;
  const headers = { "cache-control": "no-cache" };
  await page.goto(host.page(body, { headers }));
  await expect(driver(page).notice).toContainText("unchecked");
  await page.evaluate(() =>
    addEventListener("pageshow", ({ persisted }) => {
      const { shadowRoot } = document.querySelector("solitaire-table");
      setTimeout(() =>
        console.log(`cached ${persisted}, moves ${shadowRoot.querySelector("dd").textContent}`),
      );
    }),
  );
  await page.goto(host.page(body, { headers }));
  await expect(driver(page).notice).toContainText("unchecked");
  await driver(page).call("load", line(70));
  const shown = page.waitForEvent("console", (message) => message.text().startsWith("cached"));
  await page.evaluate(() => history.back());
  expect((await shown).text()).toBe("cached true, moves 70");
  await browser.close();
});

test("consent brings back the saved game with its mark, and keeps both where both have moves", async ({
  open,
}) => {
  const table = await open(WAITING);
  await table.set(CONSENT);
  await table.call("load", line(60));
  await table.call("hint");
  await table.reload();
  await table.set(CONSENT);
  await expect(table.figure("Moves")).toHaveText("60");
  await expect(table.element.locator(".title")).toContainText("assisted");

  await table.reload();
  await table.call("load", "d d");
  await table.set(CONSENT);
  await expect(table.notice).toContainText("You have another game of this deal, with 2 moves.");
  expect(await table.get("moves")).toBe(line(60));
  await table.button("Switch to the other game").click();
  expect(await table.get("moves")).toBe("d d");
  await table.button("Menu").click();
  await table.dialog.getByRole("button", { name: "Switch to the other game" }).click();
  expect(await table.get("moves")).toBe(line(60));
});

test("two random tables keep their own games through a reload, and so do two tabs", async ({
  page,
  open,
}) => {
  await open('variant="spider-4" deal="random"', { around: (tag) => tag + tag });
  const other = await newTab(page);
  await Promise.all([driver(page).heard("ready", 2), other.heard("ready", 2)]);
  const pages = [page, other.element.page()];
  const tables = pages.flatMap((tab) =>
    [0, 1].map((n) => driver(tab, tab.locator("solitaire-table").nth(n))),
  );
  const games = ["d", "d d", "d d d", "d d d d"];
  for (const [i, table] of tables.entries()) await table.call("load", games[i]);
  for (const tab of pages) await tab.reload();
  for (const [i, table] of tables.entries()) await expect.poll(() => table.get("moves")).toBe(games[i]);
});

test("a pick in a second tab leaves the first on its daily", async ({ page, open }) => {
  const first = await open();
  const daily = await first.heard("ready");
  await first.call("load", "d d");
  const second = await newTab(page);
  await second.element.locator(".title").click();
  await second.button("Random deal").click();
  await second.heard("ready", 2);
  await second.call("play", "d");
  expect([await first.reload(), await first.get("moves")]).toEqual([daily, "d d"]);
});

test("a stand-in says so, and offers the real deal, also after a reload and in the menu", async ({
  page,
  open,
}) => {
  await page.route("**/v1/**", (route) => route.abort());
  const table = await open("", { until: "error" });
  await table.button("Play a deal solved here").click();
  await table.heard("ready");
  await table.call("play", "d");
  await page.unroute("**/v1/**");
  await table.reload();
  await expect(table.element.locator(".title")).toContainText("Stand-in");
  await expect(table.notice).toContainText("Play the real deal");
  await table.call("play", "d");
  await table.button("Menu").click();
  await table.dialog.getByRole("button", { name: "Play the real deal" }).click();
  expect(await table.heard("ready", 2)).toMatchObject({ date: expect.any(String) });

  await table.element.locator(".title").click();
  await table.dialog.getByRole("button", { name: /Seed \d+\s+2 moves/ }).click();
  await expect.poll(() => table.get("moves")).toBe("d d");
});

test("one Undo brings back a restarted game and its time, after a reload too", async ({ page, open }) => {
  await page.clock.install();
  const table = await open(SPIDER.attributes);
  await table.call("load", line(41));
  await expect(async () => {
    await page.clock.fastForward("10:00");
    expect(await table.figure("Time").textContent()).toMatch(/^\d\d:/);
  }).toPass();
  await table.button("Restart").click();
  await expect(table.figure("Time")).toHaveText("0:00");
  await table.reload();
  await table.button("Undo").click();
  expect(await table.get("moves")).toBe(line(41));
  await expect(table.figure("Time")).toHaveText(/^\d\d:/);
});

test.describe("release b078919", () => {
  const body = readFileSync("tests/released/widget.js", "utf8");
  const headers = { "content-type": "text/javascript", "access-control-allow-origin": "*" };
  const useReleasedWidget = (page) => page.route("**/widget.js", (route) => route.fulfill({ body, headers }));

  test("what it has stored opens whole", async ({ page, open, service }) => {
    await useReleasedWidget(page);
    await page.route("**/v1/wins", (route) => route.abort());
    const table = await open('variant="spider-2" deal="random"');
    const deal = await table.heard("ready");
    await table.call("load", "d d d");
    await table.call("undo");
    await table.set({ variant: "spider-1", seed: 1 });
    await table.heard("ready", 2);
    await table.call("load", SPIDER.moves);
    await table.heard("error");
    const secret = await table.get("player");

    await page.unrouteAll();
    expect(await table.reload()).toEqual(deal);
    expect([await table.get("moves"), await table.get("player")]).toEqual(["d d", secret]);
    await table.button("Redo").click();
    expect(await table.get("moves")).toBe("d d d");
    const win = await table.heard("record");
    const { wins } = await createClient(service.url, { player: secret }).myWins();
    expect(wins.map(({ id }) => id)).toEqual([win.id]);
  });

  test("a host's secret that it has left with an answered win is removed", async ({ page, open }) => {
    const player = crypto.randomUUID();
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    await useReleasedWidget(page);
    const table = await open(SPIDER.attributes);
    await table.set({ player });
    await table.call("load", SPIDER.moves);
    await table.heard("record");
    expect(await stored()).toContain(player);

    await page.unrouteAll();
    await page.addInitScript((player) => {
      document.addEventListener("readystatechange", () => {
        document.querySelector("solitaire-table").player = player;
      });
    }, player);
    await table.reload();
    await table.button("Results").click();
    await expect(table.dialog).toContainText("verified");
    expect(await stored()).not.toContain(player);
  });

  test("its widget.js goes on recording wins", async ({ page, open }) => {
    await useReleasedWidget(page);
    const table = await open(SPIDER.attributes);
    await table.call("load", SPIDER.moves);
    expect(await table.heard("record")).toMatchObject({ seed: SPIDER.seed, moveCount: 106 });
  });
});
