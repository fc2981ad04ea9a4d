import { expect, test } from "../support/fixtures.js";
import {
  dealOn,
  firstMoves,
  longerWin,
  newPlayer,
  numberedDeals,
  openTable,
  playOnTable,
  scheduledDeals,
  shortestWin,
  watchDeals,
  winOnTable,
} from "./helpers.js";
import { expectSound } from "./soundness.js";

const variant = "paeckchen";
const stepButton = (page) =>
  page.locator("solitaire-table").getByRole("button", { name: "Step", exact: true });
const agreeToHelp = (page) => page.locator("solitaire-table").getByRole("button", { name: "Go ahead" });

test("a leaderboard links to a win, which replays after a question, and its name stays text", async ({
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
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`won this in ${win.moveCount} moves`);
  await expect(page.locator("#log code")).toBeHidden();

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: "Replay" }).click();
  await agreeToHelp(page).click();
  await expect(stepButton(page)).toBeInViewport({ ratio: 1 });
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
  await expect(page.locator("#verdict")).toContainText("Your win.");
  await page.locator("#start-replay").click();
  await expect(stepButton(page)).toBeVisible();
  await expect(page.locator("#sealed")).toBeHidden();

  const stranger = await browser.newPage();
  const response = await stranger.goto(page.url());
  expect(await response.text()).not.toContain(moves.slice(0, 20));
  await expect(stranger.locator("#sealed")).toBeVisible();
  await expect(stranger.locator("[data-in]")).toHaveCount(48);
  await expect(stranger.locator("#start-replay")).toBeHidden();
  await stranger.close();
});

test("an address alone costs no star, and an assisted win is no draw with an unaided one", async ({
  page,
  service,
}) => {
  await watchDeals(page);
  const shared = async (number) => {
    const { seed } = numberedDeals(variant).at(-number);
    return newPlayer(service).submitWin({ variant, seed, moves: shortestWin(seed) });
  };
  const declined = await shared(4);
  await openTable(page, `${service.url}/wins/${declined.id}#review`);
  await expect(agreeToHelp(page)).toBeVisible();
  await page.reload();
  await expect.poll(() => dealOn(page)).toBeTruthy();
  expect(await winOnTable(page, declined.seed)).toMatchObject({ stars: 3 });

  const watched = await shared(5);
  await openTable(page, `${service.url}/wins/${watched.id}#replay`);
  await agreeToHelp(page).click();
  await expect(stepButton(page)).toBeVisible();
  await page.reload();
  await expect.poll(() => dealOn(page)).toBeTruthy();
  expect(await winOnTable(page, watched.seed)).toMatchObject({ stars: 1 });
  await expect(page.locator("#verdict")).toContainText("They won unaided, and you with help.");
});

test("when a winner erases themselves, their name goes at once, and the visitor's game goes on", async ({
  page,
  service,
}) => {
  const { seed, number } = numberedDeals(variant).at(-2);
  const player = newPlayer(service);
  const { id } = await player.submitWin({ variant, seed, moves: shortestWin(seed), name: "Grace" });
  await watchDeals(page);
  await openTable(page, `${service.url}/wins/${id}`);
  await playOnTable(page, seed, 3);

  await player.erase();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#verdict")).toHaveText("This win has been erased. Your own game goes on.");
  await expect(page.locator("main")).not.toContainText("Grace");
  await expect(page.locator("solitaire-table")).toHaveJSProperty("moves", firstMoves(seed, 3));
  await expect(page).toHaveURL(`${service.url}/deals/${variant}/${number}`);

  expect((await page.goto(`${service.url}/wins/${id}`)).status()).toBe(404);
  await expect(page.locator(".lead")).toContainText("has expired");
});

test("a shared win is a challenge, which ends in a comparison of the two games", async ({
  page,
  service,
  problems,
}) => {
  const { seed } = numberedDeals(variant).at(-10);
  const win = await newPlayer(service).submitWin({ variant, seed, moves: longerWin(seed), name: "Ada" });
  await watchDeals(page);
  await openTable(page, `${service.url}/wins/${win.id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName(
    new RegExp(`Ada. won this in ${win.moveCount} moves 2 stars`),
  );
  await expect(page.locator("#comparison")).toContainText("Win this deal");

  const own = await winOnTable(page, seed);
  await expect(page.locator("#verdict")).toContainText(
    new RegExp(`You took ${win.moveCount - own.moveCount} moves? fewer.`),
  );
  const rows = page.locator("#comparison tbody tr");
  await expect(rows).toHaveText([`Ada${win.moveCount}`, `You${own.moveCount}`]);
  await expect(rows.last().getByRole("img")).toHaveAccessibleName("3 stars");
  await expect(page.locator("#comparison polyline")).toHaveCount(2);
  await page.reload();
  await expect(rows).toHaveCount(2);
  await expectSound(page);
  expect(problems).toEqual([]);
});

test("the comparison on an open daily gives none of the other's moves away", async ({ page, service }) => {
  const { seed } = await newPlayer(service).today(variant);
  const win = await newPlayer(service).submitWin({ variant, seed, moves: shortestWin(seed) });
  await watchDeals(page);
  await openTable(page, `${service.url}/wins/${win.id}`);
  await winOnTable(page, seed);
  await expect(page.locator("#verdict")).toContainText("A draw");
  await expect(page.locator("#comparison polyline")).toHaveClass(["own"]);
});

test("the open board says what it is, shows the thirteenth player their own row, and pages", async ({
  page,
  service,
}) => {
  const { seed, number } = numberedDeals(variant).at(-11);
  const moves = shortestWin(seed);
  for (let count = 0; count < 12; count++) await newPlayer(service).submitWin({ variant, seed, moves });
  await watchDeals(page);
  await openTable(page, `${service.url}/deals/${variant}/${number}`);
  const board = page.locator("section:has(> [data-board])");
  await expect(board).toContainText("Anyone can enter, programs too.");

  const win = await winOnTable(page, seed);
  await expect(board.locator("tbody tr")).toHaveCount(10);
  await expect(board.locator("tfoot .yours a")).toHaveAttribute("href", `/wins/${win.id}`);

  await board.getByRole("button", { name: "Show more" }).click();
  await expect(board.locator("tbody tr")).toHaveCount(13);
  await expect(board.locator("tbody a").nth(10)).toBeFocused();
  await expect(board.locator(".yours")).toHaveCount(1);
  await expect(board.getByRole("button")).toHaveCount(0);
});

test("a past daily has the board of its day, and one for the wins since", async ({ page, service }) => {
  const { date, seed } = scheduledDeals(variant)[1];
  await watchDeals(page);
  await openTable(page, `${service.url}/daily/${variant}/${date}`);
  const board = (title) => page.locator("section:has(> [data-board])", { hasText: title });
  await expect(board("Open board: since")).toContainText("Nobody is ranked yet");
  await winOnTable(page, seed);
  await expect(board("Open board: since").locator(".yours")).toBeVisible();
  await expect(board("Open board: on the day")).toContainText("Nobody is ranked yet");
});
