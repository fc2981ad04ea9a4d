import { readFileSync } from "node:fs";
import { createClient } from "../../../client/index.js";
import { formatLog } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { driver, expect, gameAfter, test } from "./fixtures.js";
import { byMouse, playBy } from "./gestures.js";

test.use({ contextOptions: { reducedMotion: "no-preference" }, viewport: { width: 1000, height: 760 } });

test("a page with only the two-line embed wins both dailies by mouse, and the API has the wins", async ({
  page,
  open,
  service,
  problems,
}) => {
  test.slow();
  const played = [];
  for (const variant of ["spider-1", "paeckchen"]) {
    const table = await open(`variant="${variant}"`);
    const deal = await table.heard("ready");
    expect(deal).toEqual(await createClient(service.url).daily(variant, deal.date));

    const game = gameAfter(deal);
    await playBy(byMouse, page, table, game, formatLog(solve(game).moves));
    const { id } = await table.heard("record");
    await expect(table.dialog).toContainText("The server has verified your win.");
    played.push({ id, variant, seed: deal.seed, date: deal.date, moves: game.log, score: game.score });
  }

  const client = createClient(service.url, { player: await driver(page).get("player") });
  for (const win of played) expect(await client.win(win.id)).toMatchObject(win);
  expect((await client.myWins()).wins.map(({ id }) => id).sort()).toEqual(played.map(({ id }) => id).sort());
  expect(problems).toEqual([]);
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
