import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import sharp from "sharp";
import { createClient } from "../../../client/index.js";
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
const figures = (page) => page.locator(`.records [data-variant="${variant}"] .tally div`);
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
  await expect(figures(page)).toHaveText(["Played5", "Won3", "Lost1", "Stars6", "Streak1", "Best streak1"]);
  await expect(page.locator(".lead")).toContainText("counted on this device only");
  await expect(page.locator(".chart circle")).toHaveCount(3);
  await expect(page.locator(".chart figcaption")).toContainText("2 of 3 wins within it");
  await expect(page.locator("section", { hasText: "Unfinished games" }).getByRole("listitem")).toHaveText(
    "Päckchen, Deal 60 5 moves",
  );
  await button(page, "Show the link").click();
  await button(page, "Erase…").click();
  await expectSound(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectSound(page);

  const row = page.locator(".wins li", { has: page.locator(`[href="/wins/${wins[0].id}"]`) });
  await row.getByRole("link", { name: "Replay" }).click();
  await expect(button(page, "Step")).toBeVisible();
  expect(problems).toEqual([]);
});

test("a win's Review link opens its review", async ({ page, service }) => {
  await becomePlayer(page, service.url, (await veteran(service)).secret);
  await page.getByRole("link", { name: "Review" }).nth(1).click();
  await expect(page.locator("solitaire-table").getByRole("slider")).toBeVisible();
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

  await rename("<b>Grace</b>");
  await expect(outcome).toHaveText("Your name is now <b>Grace</b>.");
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

test("a player downloads their data, and erases it after a question", async ({ page, service }) => {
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

  await button(page, "Erase…").click();
  expect((await client.me()).wins).toBe(3);
  await button(page, "Erase everything").click();
  await expect(page.getByText("Your player has been erased.")).toBeFocused();
  await expect(figures(page).first()).toHaveText("Played0");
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
  await expect(phone.locator(".question")).toContainText(
    /Ada., with 3 wins.*replaces the player on this device/,
  );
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

test("a link that was cut short changes nothing", async ({ page, service }) => {
  await page.goto(`${service.url}/me#player=abc`);
  await expect(page.getByText("That link holds no player.")).toBeVisible();
  await expect(page.getByText("Your first win makes you a player.")).toBeVisible();
});
