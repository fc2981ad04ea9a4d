import { expect, test } from "../support/fixtures.js";
import { dealOn, newPlayer, numberedDeals, shortestWin, watchDeals, winOnTable } from "./helpers.js";

const variant = "paeckchen";
const stepButton = (page) =>
  page.locator("solitaire-table").getByRole("button", { name: "Step", exact: true });

test("a leaderboard links to a win, which replays, and its name stays text", async ({
  page,
  service,
  problems,
}) => {
  const { seed, number } = numberedDeals(variant).at(-1);
  const [name, moves] = ["<img src=x> & Ada", shortestWin(seed)];
  const win = await newPlayer(service).submitWin({ variant, seed, moves, name });

  await page.goto(`${service.url}/deals/${variant}/${number}`);
  await page.getByRole("link", { name }).click();
  await expect(page).toHaveURL(`${service.url}/wins/${win.id}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`won in ${win.moveCount} moves`);
  await expect(page.locator("#log code")).toHaveText(moves);

  await expect(page.locator("[data-in]")).toHaveCount(48);
  for (let move = 0; move < win.moveCount; move++) await stepButton(page).press("Enter");
  await expect(page.locator("[data-in]")).toHaveCount(0);
  expect(problems).toEqual([]);
});

test("only its owner sees the replay of an open daily", async ({ page, browser, service }) => {
  await watchDeals(page);
  await page.goto(`${service.url}/today/${variant}`);
  await expect.poll(() => dealOn(page)).toBeTruthy();
  const win = await winOnTable(page, (await dealOn(page)).seed);
  const moves = shortestWin(win.seed);

  await page.getByRole("link", { name: "Open the page of your win" }).click();
  await expect(page.locator("#log code")).toHaveText(moves);
  await expect(stepButton(page)).toBeVisible();
  await expect(page.locator("#sealed")).toBeHidden();

  const stranger = await browser.newPage();
  const response = await stranger.goto(page.url());
  expect(await response.text()).not.toContain(moves.slice(0, 20));
  await expect(stranger.locator("#sealed")).toBeVisible();
  await expect(stranger.locator("[data-in]")).toHaveCount(48);
  await expect(stepButton(stranger)).toHaveCount(0);
  await stranger.close();
});

test("an erased win's page is gone at once, even for a browser that has seen it", async ({
  page,
  service,
}) => {
  const { seed } = numberedDeals(variant).at(-2);
  const player = newPlayer(service);
  const { id } = await player.submitWin({ variant, seed, moves: shortestWin(seed), name: "Grace" });
  expect((await page.goto(`${service.url}/wins/${id}`)).status()).toBe(200);

  await player.erase();
  await page.goto(service.url);
  expect((await page.goto(`${service.url}/wins/${id}`)).status()).toBe(404);
});
