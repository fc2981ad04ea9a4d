import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import sharp from "sharp";
import { createClient } from "../../../client/index.js";
import { TIME_LIMIT_MS } from "../../../client/transport.js";
import { Game } from "../../../engine/index.js";
import { expect, test } from "../support/fixtures.js";
import { libraryDeals } from "../support/library.js";
import {
  becomePlayer,
  longerWin,
  numberedDeals,
  openTable,
  playOnTable,
  shortestWin,
  tile,
  watchDeals,
  winOnTable,
} from "./helpers.js";
import { expectSound } from "./soundness.js";

const variant = "paeckchen";
const figures = (page) => page.locator(`.records [data-variant="${variant}"] td`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A player with a win of three stars, one of two, and an assisted one. */
async function veteran(service, name) {
  const secret = crypto.randomUUID();
  const client = createClient(service.url, { player: secret });
  const [today, second, third] = [await client.today(variant), ...numberedDeals(variant).slice(50)];
  const wins = [];
  for (const game of [
    { seed: today.seed, moves: shortestWin(today.seed), name },
    { seed: second.seed, moves: longerWin(second.seed) },
    { seed: third.seed, moves: shortestWin(third.seed), assisted: true },
  ]) {
    wins.push({ ...game, ...(await client.submitWin({ variant, ...game })) });
  }
  return { secret, client, wins };
}

test.beforeEach(({ context }) => watchDeals(context));

test("My games counts wins from the server, and losses and unfinished games from the device", async ({
  page,
  service,
  problems,
}) => {
  const { secret, wins } = await veteran(service, "Ada");
  await becomePlayer(page, service.url, secret);
  await playOnTable(page, (await openTable(page, `${service.url}/deals/${variant}/60`)).seed, 5);
  const { seed } = libraryDeals(variant).find(({ status }) => status === "unwinnable");
  const lost = Game.fromSeed(variant, seed);
  while (lost.result === "unfinished") lost.play(lost.legalMoves()[0]);
  await openTable(page, `${service.url}/seeds/${variant}/${seed}`);
  await page.locator("solitaire-table").evaluate((table, log) => table.load(log), lost.log);

  await page.getByRole("link", { name: "My games" }).click();
  await expect(figures(page)).toHaveText(["5", "3", "6"]);
  await expect(page.locator(".tally div")).toHaveText(["Streak1", "Best streak1", "Won3", "Stars6"]);
  await expect(page.locator(".records h2")).toHaveText(["Päckchen"]);
  await expect(page.locator(".lead")).toContainText("counted on this device only");
  await expect(page.locator(".chart circle")).toHaveCount(3);
  await expect(page.locator(".chart figcaption")).toContainText("2 of 3 wins within it");
  await expect(page.locator("section", { hasText: "Unfinished games" }).getByRole("listitem")).toHaveText(
    "Päckchen, Deal 60 5 moves",
  );
  await button(page, "Show the link").click();
  await button(page, "Erase…").click();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectSound(page);

  const row = page.locator(".wins li", { has: page.locator(`[href="/wins/${wins[0].id}"]`) });
  // The win was made on another device. Watching it is no help, but the coach's advice is.
  await row.getByRole("link", { name: "Replay" }).click();
  await expect(button(page, "Step")).toBeVisible();
  await page.goBack();
  await row.getByRole("link", { name: "Review" }).click();
  await button(page, "Go ahead").click();
  await expect(page.locator("solitaire-table").getByRole("slider")).toBeVisible();
  expect(problems).toEqual([]);
});

test("wins that have expired still count as won", async ({ page, service }) => {
  const { secret, client } = await veteran(service, "Ada");
  const [latest] = (await client.myGames()).games;
  await page.route("**/v1/players/me/games*", (route) =>
    route.fulfill({ json: { games: [latest], next: null } }),
  );
  await becomePlayer(page, service.url, secret);
  await expect(figures(page)).toHaveText(["3", "3", "1"]);
  await expect(page.getByText("Your older wins have expired.")).toBeVisible();
});

test("a player renames, and is told what really happened", async ({ page, service }) => {
  const { secret, client } = await veteran(service, "Ada");
  await becomePlayer(page, service.url, secret);
  const [name, outcome] = [page.getByLabel("Name", { exact: true }), page.locator("form [role=status]")];
  await expect(name).toHaveValue("Ada");
  const rename = async (typed) => {
    await name.fill(typed);
    await button(page, "Save").click();
  };

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.getByLabel("Name", { exact: true })).toHaveValue("Ada");

  await rename("<b>Grace</b>");
  await expect(outcome).toHaveText("Your name is now <b>Grace</b>.");
  await expect(otherTab.getByLabel("Name", { exact: true })).toHaveValue("<b>Grace</b>");
  await rename("x".repeat(25));
  await expect(outcome).toContainText("1 to 24");
  await page.route("**/v1/players/me*", (route) => route.abort());
  await rename("Lost");
  await expect(outcome).toContainText("did not confirm");
  expect((await client.me()).name).toBe("<b>Grace</b>");

  await page.unrouteAll();
  await rename("");
  await expect(outcome).toHaveText("Your name has been removed.");
  expect((await client.me()).name).toBeNull();
});

test("a download that hangs gives what the device has, and says so", async ({ page, service }) => {
  await page.clock.install();
  await becomePlayer(page, service.url, (await veteran(service, "Ada")).secret);
  await page.route("**/v1/players/me/data*", () => {});
  await Promise.all([page.waitForRequest("**/v1/players/me/data*"), button(page, "Download").click()]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.clock.fastForward(TIME_LIMIT_MS),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({
    savedGames: [],
    waitingWins: [],
  });
  await expect(page.getByText("the file has only what is on this device")).toBeVisible();
});

test("a player downloads their data, and erases it after a question that names the leagues they own", async ({
  page,
  service,
}) => {
  const { secret, client, wins } = await veteran(service, "Ada");
  await becomePlayer(page, service.url, secret);
  await playOnTable(page, (await openTable(page, `${service.url}/deals/${variant}/61`)).seed, 2);
  await page.goto(`${service.url}/me`);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const text = readFileSync(await download.path(), "utf8");
  const data = JSON.parse(text);
  expect(data).toMatchObject({ name: "Ada", savedGames: [{ deal: { number: 61 } }] });
  expect(data.wins.map(({ moves }) => moves).sort()).toEqual(wins.map(({ moves }) => moves).sort());
  expect(text).not.toContain(secret);

  await client.createLeague({ name: "Ada’s own", variants: [variant] });
  await button(page, "Erase…").click();
  await expect(page.getByRole("alert")).toContainText("Ada’s own");
  expect((await client.me()).wins).toBe(3);
  await button(page, "Erase everything").click();
  await expect(page.getByText("Your player has been erased.")).toBeFocused();
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  expect(await client.me()).toMatchObject({ name: null, wins: 0 });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(secret);
});

test("a QR code carries a player to another device, which asks first, and no address holds the secret", async ({
  page,
  browser,
  service,
}) => {
  const { secret } = await veteran(service, "Ada");
  await becomePlayer(page, service.url, secret);
  expect(await page.content()).not.toContain(secret);
  await button(page, "Show the link").click();
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const scanned = jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
  await expect(page.locator("#player-link")).toHaveText(scanned);

  const secondDevice = await browser.newContext();
  const phone = await secondDevice.newPage();
  await watchDeals(phone);
  await winOnTable(phone, (await openTable(phone, `${service.url}/deals/${variant}/62`)).seed);
  const player = () => phone.evaluate(() => JSON.stringify(localStorage));
  const sent = [];
  phone.on("request", (request) => sent.push(request.url(), request.headers().referer, request.postData()));
  await phone.goto(scanned);
  await expect(phone.locator(".question")).toContainText(/Ada., with 3 wins.*keeps everything/);
  await expect(phone).toHaveURL(`${service.url}/me`);
  await expectSound(phone);
  await button(phone, "Cancel").click();
  expect(await player()).not.toContain(secret);

  await becomePlayer(phone, service.url, secret);
  await phone.goto(service.url);
  await expect(tile(phone, variant)).toHaveAccessibleName(/3 stars Won today/);
  expect(sent.join()).not.toContain(secret);
  await secondDevice.close();
});

test("entering another player leaves the first whole, and merging is a choice of its own", {
  tag: "@journey",
}, async ({ page, service }) => {
  const first = await winOnTable(page, (await openTable(page, `${service.url}/deals/${variant}/63`)).seed);
  const { secret, client } = await veteran(service, "Ada");
  const [wins, former] = [page.locator(".wins li"), page.locator(".former")];
  const enter = async (text) => {
    await page.getByLabel("Bring a player here").fill(text);
    await button(page, "Continue").click();
  };
  await page.goto(`${service.url}/me`);
  await enter(`${service.url}/me#player=abc`);
  await expect(page.getByText("That link holds no player.")).toBeVisible();

  await enter(secret.slice(0, -3));
  await expect(page.locator(".question")).toContainText("The link may be incomplete.");
  await enter(` ${service.url}/me#player=${secret} `);
  await expect(page.locator(".question")).toContainText(/Ada., with 3 wins/);
  await button(page, "Play as this player").click();
  await expect(wins).toHaveCount(3);

  await button(former, "Go back").click();
  await button(page, "Play as this player").click();
  await expect(wins).toHaveCount(1);
  await expect(wins.locator("> a")).toHaveAttribute("href", `/wins/${first.id}`);
  expect([(await client.me()).wins, (await client.win(first.id)).yours]).toEqual([3, false]);

  await enter(secret);
  await button(page, "Play as this player").click();
  await button(former, "Merge…").click();
  await expect(former).toContainText("This moves 1 saved game and 1 win");
  await expect(former).toContainText("Older wins, those from other devices, and the name stay");
  await button(former, "Move them").click();
  await expect(wins).toHaveCount(4);
});
