// Languages, a host's own texts, the day's turn, and what is spoken.
import { driver, example, expect, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const PAECKCHEN = example("paeckchen");

test("a language is loaded only where it is wanted, and English stands in if it cannot be", async ({
  page,
  open,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/(?<=widget\/)\w\w(?=-)/) ?? [])));
  await expect((await open(SPIDER.attributes, { html: 'lang="nl"' })).button("Menu")).toBeVisible();
  expect(asked).toEqual([]);
  await expect((await open(SPIDER.attributes, { html: 'lang="de"' })).button("Menü")).toBeVisible();
  expect(asked).toEqual(["de"]);

  await page.route("**/widget/de-*", (route) => route.abort());
  const table = await open(SPIDER.attributes, { html: 'lang="de"' });
  await table.button("Menu").click();
  await expect(table.dialog).toContainText("Rules and tips");
  await page.unroute("**/widget/de-*");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(table.dialog).toContainText("Regeln und Tipps");
});

test("messages replace any text, of the lazy parts too, and stay text", async ({ open }) => {
  const table = await open(SPIDER.attributes, { html: 'lang="de"' });
  await table.element.evaluate((element) => {
    const variants = { "spider-1": "<b>Spinne</b>" };
    element.messages = {
      undo: "Oops",
      variants,
      youWon: "Bravo",
      won: "{0} steps",
      stars: (n) => `${n}*`,
      menu: 7,
    };
  });
  await expect(table.element.locator(".title")).toContainText("<b>Spinne</b>");
  await expect(table.button("Oops")).toBeVisible();
  await expect(table.button("Menü")).toBeVisible();
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toHaveAccessibleName("Bravo");
  await expect(table.dialog.locator(".stars")).toHaveAccessibleName("3*");
  await table.button("Schließen").click();
  await expect(table.notice).toContainText("106 steps");
});

/** The server's clock cannot be moved, so its next daily is played by a numbered deal. */
async function serveAsToday(page, date) {
  await page.route("**/v1/daily/spider-1?*", async (route) => {
    const response = await route.fetch({
      url: route
        .request()
        .url()
        .replace(/daily.*/, "deals/spider-1/1"),
    });
    await route.fulfill({ response, json: { ...(await response.json()), number: null, date } });
  });
}

for (const moves of ["", "d"]) {
  test(`past midnight, a daily ${moves ? "that is begun is offered" : "gives way to"} the next`, async ({
    page,
    open,
  }) => {
    const table = await open();
    const midnight = Date.parse((await table.heard("ready")).date) + 86_400_000;
    const tomorrow = new Date(midnight).toJSON().slice(0, 10);
    if (moves) await table.call("load", moves);
    await serveAsToday(page, tomorrow);
    await page.clock.setFixedTime(midnight + 1000);
    if (moves) {
      await expect(table.spoken).toContainText("A new daily deal is waiting. Button: Play today’s deal.");
      expect(await table.get("moves")).toBe(moves);
      await table.button("Play today’s deal").click();
    }
    expect(await table.heard("ready", 2)).toMatchObject({ date: tomorrow });
  });
}

test("a device whose date is a day ahead is offered no new daily", async ({ page, open }) => {
  await page.clock.install({ time: Date.now() + 86_400_000 });
  const table = await open();
  await table.call("play", "d");
  const asked = page.waitForResponse("**/v1/daily/**");
  await table.reload();
  await (await asked).finished();
  await table.button("Menu").click();
  await expect(table.dialog).toContainText("Rules and tips");
  await expect(table.element).not.toContainText("today’s deal");
});

test("an undo says what it took back, and Finish is spoken once", async ({ open }) => {
  const table = await open(PAECKCHEN.attributes);
  const last = PAECKCHEN.tokens.findLastIndex((token) => !token.endsWith("f"));
  await table.call("load", PAECKCHEN.tokens.slice(0, last + 1));
  await expect(table.spoken).toContainText("Button: Finish.");
  await table.call("play", PAECKCHEN.tokens[last + 1]);
  await expect(table.spoken).toHaveText(/^\w+ of \w+ from Packet \d+ to Foundation \w+\. [^.]+\.$/);
  await table.button("Undo").click();
  await expect(table.spoken).toHaveText(
    /^Undone: \w+ of \w+ from Packet \d+ to Foundation \w+\. Now at move \d+\.$/,
  );
  await table.button("Finish").click();
  expect(await table.heard("win")).toMatchObject({ moveCount: PAECKCHEN.tokens.length });
  await expect(table.dialog).toBeVisible();
  expect((await table.spoken.textContent()).split("You won").length).toBeLessThanOrEqual(2);
});

test("with share-url, a shared link opens the same deal on the host's page", async ({
  page,
  context,
  host,
  script,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const games = host.page(
    `${script}<solitaire-table variant="spider-2" no-picker share-url="#"></solitaire-table>`,
  );
  await page.goto(
    host.page(`${script}<solitaire-table ${PAECKCHEN.attributes} share-url="${games}"></solitaire-table>`),
  );
  const table = driver(page);
  await table.heard("ready");
  await table.call("load", PAECKCHEN.moves);
  await table.button("Share").click();
  const link = (await table.dialog.getByLabel("Text to share").inputValue()).split("\n").at(-1);
  expect(link).toBe(`${games}?solitaire=paeckchen/seed-${PAECKCHEN.seed}`);
  await page.goto(link);
  expect(await table.heard("ready")).toMatchObject({ variant: "paeckchen", seed: PAECKCHEN.seed });
});
