// No game is lost: across a real browser's tabs, its cache, and releases. The rules are tested in tests/widget.
import { readFileSync } from "node:fs";
import { createClient } from "../../../client/index.js";
import { launchOptions } from "../../../scripts/chromium.js";
import { driver, example, expect, newTab, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const line = (count) => SPIDER.tokens.slice(0, count).join(" ");

test("a second tab on the same deal follows the first, and its Undo takes back one move", {
  tag: "@journey",
}, async ({ page, open }) => {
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
        console.log(`cached ${persisted}, moves ${shadowRoot.querySelector("dd").textContent.trim()}`),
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

test("a tab goes back to its own game, and another shows the daily and offers that game", async ({
  page,
  open,
}) => {
  const first = await open();
  const daily = await first.heard("ready");
  await first.element.locator("button.title").click();
  await first.button("Random deal").press("Enter");
  const picked = await first.heard("ready", 2);
  await first.call("load", "d d");
  expect([await first.reload(), await first.get("moves")]).toEqual([picked, "d d"]);

  const second = await newTab(page);
  expect(await second.heard("ready")).toEqual(daily);
  await second.button("Go on with it").click();
  await expect(second.figure("Moves")).toHaveText("2");
  await second.button("Back to this page’s deal").click();
  expect(await second.heard("ready", 3)).toEqual(daily);
});

/** Answers for one of today's files with one that a release built. */
function serveReleased(page, url, file) {
  const headers = { "content-type": "text/javascript", "access-control-allow-origin": "*" };
  return page.route(url, (route) => route.fulfill({ body: readFileSync(`tests/released/${file}`), headers }));
}

for (const release of ["1.0", "1.1"]) {
  test(`a page that still runs release ${release}, whose parts are gone, keeps its game and its win for a reload`, async ({
    page,
    open,
    service,
  }) => {
    await serveReleased(page, "**/widget.js", `${release}/widget.js`);
    const table = await open('variant="spider-2" deal="random"');
    const deal = await table.heard("ready");
    await table.call("load", "d d d");
    await table.call("undo");
    await table.set({ variant: "spider-1", seed: 1 });
    await table.heard("ready", 2);
    await table.call("load", SPIDER.moves);
    await expect(table.notice).toContainText("could not be loaded");
    const secret = await table.get("player");
    expect(await table.events("record")).toEqual([]);

    await page.unrouteAll();
    expect(await table.reload()).toEqual(deal);
    expect([await table.get("moves"), await table.get("player")]).toEqual(["d d", secret]);
    await table.button("Redo").click();
    expect(await table.get("moves")).toBe("d d d");
    const win = await table.heard("record");
    const { wins } = await createClient(service.url, { player: secret }).myWins();
    expect(wins).toMatchObject([{ id: win.id, seed: SPIDER.seed, moveCount: 106 }]);
  });
}

test("a host's secret that release 1.0 has left with an answered win is removed", async ({ page, open }) => {
  const player = crypto.randomUUID();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await serveReleased(page, "**/widget.js", "1.0/widget.js");
  await serveReleased(page, "**/courier-*", "1.0/courier-24PJUKXP.js");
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
  expect(await table.get("result")).toBe("won");
  expect(await stored()).not.toContain(player);
});
