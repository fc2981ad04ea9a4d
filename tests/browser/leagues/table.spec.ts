import { sign } from "hono/jwt";
import { createClient } from "../../../client/index.js";
import { button, expect, expectRows, expectSound, loseOneAnswer, PHONE, play, test } from "./helpers.js";

test.use(PHONE);

const table = (attributes) => `<solitaire-table variant="paeckchen" ${attributes}></solitaire-table>`;
const inAnHour = () => Math.floor(Date.now() / 1000) + 3600;

async function openMenuItem(page, name) {
  await button(page, "Menu").press("Enter");
  await button(page, name).press("Enter");
  return page.getByRole("dialog");
}

test("a win joins the host's league, whose members take the place of strangers", async ({
  page,
  hostPage,
  owner,
  winner,
  daily,
  problems,
}) => {
  const { id } = await owner.createLeague({ name: "Morning <b>Post</b>" });
  for (const name of ["A", "B", "C"]) await winner({ name, league: id });
  const needless = [];
  page.on("request", (request) => /leaderboard|members/.test(request.url()) && needless.push(request.url()));
  await page.goto(hostPage(table(`league="${id}"`)));

  const dialog = await openMenuItem(page, "Standings");
  await expect(dialog).toContainText("You join this league with your next win.");
  await button(dialog, "Close").press("Enter");

  // An assisted win has one star, which is too few for the rows that show.
  await page.locator("solitaire-table").evaluate((element) => element.hint());
  await play(page, daily.moves);
  await expect(dialog.getByRole("heading", { name: "Morning <b>Post</b>" })).toBeVisible();
  const leaders = Array(3).fill([1, "[ABC]", 1, 3]);
  await expectRows(dialog, [...leaders, [4, "You", 1, 1]]);
  await dialog.getByRole("textbox", { name: "Your name" }).fill("Rosa");
  await page.keyboard.press("Enter");
  await expectRows(dialog, [...leaders, [4, "Rosa You", 1, 1]]);
  await button(dialog, "More details").press("Enter");
  await expect(dialog).not.toContainText(/Rank|Open board/);
  await button(dialog, "Close").press("Enter");

  await openMenuItem(page, "Standings");
  await button(dialog, "Month").press("Enter");
  await expect(button(dialog, "Month")).toHaveAttribute("aria-pressed", "true");
  await expectSound(page, "dark");
  await expect(button(dialog, "Later")).toBeDisabled();
  await button(dialog, "Day").press("Enter");
  await expect(dialog.locator(".league-steps")).toContainText(/\d+ \w+ \d{4}/);
  await button(dialog, "Earlier").press("Enter");
  await expectRows(dialog, [["–", "Rosa You", 0, 0]]);
  await expect(dialog).toContainText("Nobody has stars in this period.");

  await button(dialog, "Close").press("Enter");
  await button(page, "Menu").press("Enter");
  await expect(dialog.getByRole("button", { name: /Open board|Leagues/ })).toHaveCount(0);
  expect(needless).toEqual([]);
  expect(problems).toEqual([]);
});

test("no-leaderboard shows no standings, and the win still joins", async ({
  page,
  hostPage,
  owner,
  daily,
}) => {
  const { id } = await owner.createLeague({ name: "Quiet" });
  await page.goto(hostPage(table(`league="${id}" no-leaderboard`)));
  await play(page, daily.moves);
  const dialog = page.getByRole("dialog");
  await expect.poll(async () => (await owner.standings(id)).total).toBe(1);
  await expect(dialog).toContainText("You won!");
  await expect(dialog.locator(".league")).toHaveCount(0);

  await page.locator("solitaire-table").evaluate((element) => element.removeAttribute("no-leaderboard"));
  await expectRows(dialog, [[1, "You", 1, 3]]);
});

test("a winner whom the league does not take is told why", async ({
  page,
  service,
  hostPage,
  owner,
  winner,
  daily,
}) => {
  const [closed, strict, gone] = await Promise.all(
    ["Closed", "Strict", "Gone"].map((name) => owner.createLeague({ name })),
  );
  await owner.updateLeague(closed.id, { joining: false });
  await owner.deleteLeague(gone.id);
  const removed = await winner({ assisted: true });
  await owner.removeMember(strict.id, (await removed.joinLeague(strict.id)).id);

  for (const [{ id }, player, message] of [
    [closed, crypto.randomUUID(), "This league takes no new members."],
    [strict, removed.secret, "The owner has removed you from this league."],
    [gone, crypto.randomUUID(), "This league does not exist, or has been deleted."],
  ]) {
    await page.goto(hostPage(table(`league="${id}"`)));
    await expect(button(page, "Menu")).toBeVisible();
    await page
      .locator("solitaire-table")
      .evaluate((element, player) => void Object.assign(element, { player }), player);
    await play(page, daily.moves);
    await expect(page.getByRole("dialog")).toContainText(message);
    await expect(page.locator(".league .own")).toHaveCount(0);
    await expect.poll(async () => (await createClient(service.url, { player }).me()).wins).toBeGreaterThan(0);
  }
});

test("a win of a deal that the league does not play says so", async ({ page, hostPage, owner, daily }) => {
  const { id } = await owner.createLeague({ name: "Spiders", variants: ["spider-4"] });
  await page.goto(hostPage(table(`league="${id}"`)));
  await play(page, daily.moves);
  await expect(page.getByRole("dialog")).toContainText("This win adds no stars here");
  await expectRows(page, [["–", "You", 0, 0]]);
});

test("a reader whose sign-in fails or ends is told why", async ({ page, hostPage, owner }) => {
  const { id, key } = await owner.createLeague({ name: "Readers", signed: true });
  const tokenOf = (sub, exp = inAnHour()) => sign({ sub, exp, name: sub }, key, "HS256");
  const setToken = (token) =>
    page.locator("solitaire-table").evaluate((element, token) => element.setAttribute("token", token), token);

  await page.goto(hostPage(table(`league="${id}"`)));
  const dialog = await openMenuItem(page, "Standings");
  await expect(dialog).toContainText("Log in to play in this league");
  await setToken(await tokenOf("late", 1));
  await expect(dialog).toContainText("Your sign-in to this league has expired.");

  await setToken(await tokenOf("first"));
  await expectRows(dialog, [["–", "first You", 0, 0]]);
  await owner.removeMember(id, (await owner.members(id)).members[0].id);
  await button(dialog, "Day").press("Enter");
  await expect(dialog).toContainText("The owner has removed you from this league.");

  await setToken(await tokenOf("second"));
  await expectRows(dialog, [["–", "second You", 0, 0]]);
  await owner.replaceKey(id);
  await button(dialog, "Month").press("Enter");
  await expect(dialog).toContainText("You could not be signed in to this league.");
});

test("the menu makes one league of the chosen games without a win, though an answer is lost", async ({
  page,
  hostPage,
  service,
  winner,
}) => {
  await page.goto(hostPage(table('variants="paeckchen spider-1 freecell"')));
  const dialog = await openMenuItem(page, "Leagues");
  await dialog.getByRole("checkbox", { name: "Spider (1 suit)" }).uncheck();
  await dialog.getByRole("textbox").fill("Family");
  await loseOneAnswer(page, "**/v1/leagues");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("The server cannot be reached.");
  await expectSound(page);
  await dialog.getByRole("button", { name: /^Make it/ }).press("Enter");
  await expect(dialog).toContainText("three stars: FreeCell · Päckchen.");
  await expect(dialog).toContainText("Keep a copy somewhere safe");
  const link = await dialog.getByRole("group", { name: "Invitation link" }).innerText();
  const [origin, id] = link.split("/leagues/");
  expect(origin).toBe(service.url);

  await winner({ league: id });
  await button(dialog, "All my leagues").press("Enter");
  await expect(dialog.getByRole("button", { name: "Family" })).toContainText("2 members");
});
