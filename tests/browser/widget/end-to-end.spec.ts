import { readFileSync } from "node:fs";
import { createClient } from "../../../client/index.js";
import { driver, expect, gameAfter, test } from "./fixtures.js";
import { byTouch, NO_MARGIN, winBy } from "./gestures.js";

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a page with only the two-line embed wins a daily by touch, and the API has the win", {
    tag: "@journey",
  }, async ({ page, open, service, problems }) => {
    test.slow();
    const table = await open('variant="klondike-3"', NO_MARGIN);
    const deal = await table.heard("ready");
    const { variant, seed, date } = deal;
    expect(deal).toEqual(await createClient(service.url).daily(variant, date));

    const game = gameAfter(deal);
    await winBy(byTouch, page, table, game);
    const { id } = await table.heard("record");
    await expect(table.dialog).toBeVisible();
    const client = createClient(service.url, { player: await table.get("player") });
    expect((await client.myWins()).wins).toMatchObject([{ id, variant, seed, date, assisted: false }]);
    expect((await client.win(id)).moves).toBe(game.log);
    expect(problems).toEqual([]);
  });
});

test("the manual's snippets run", async ({ page, host, service, problems }) => {
  const manual = readFileSync("docs/embedding.md", "utf8").replaceAll(
    "https://your-worker.example",
    service.url,
  );
  const snippets = (language) =>
    [...manual.matchAll(new RegExp(`\`\`\`${language}\r?\n([^\`]*)`, "g"))].map((match) => match[1]).join("");
  await page.goto(host.page(snippets("html"), { head: `<style>${snippets("css")}</style>` }));
  expect(await driver(page).heard("move")).toMatchObject({ moveCount: 1 });
  expect(problems).toEqual([]);
});
