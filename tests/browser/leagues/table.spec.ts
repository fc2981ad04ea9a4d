import { sign } from "hono/jwt";
import { button, expect, expectRows, expectSound, PHONE, play, test } from "./helpers.js";

test.use(PHONE);

const table = (attributes) => `<solitaire-table variant="paeckchen" ${attributes}></solitaire-table>`;
const inAnHour = () => Math.floor(Date.now() / 1000) + 3600;

async function openMenuItem(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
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
  await button(dialog, "Close").click();

  // An assisted win has one star, which is too few for the rows that show.
  await page.locator("solitaire-table").evaluate((element) => element.hint());
  await play(page, daily.moves);
  await expect(dialog.getByRole("heading", { name: "Morning <b>Post</b>" })).toBeVisible();
  const leaders = Array(3).fill([1, "[ABC]", 1, 3]);
  await expectRows(dialog, [...leaders, [4, "You", 1, 1]]);
  await dialog.getByRole("textbox", { name: "Your name" }).fill("Rosa");
  await page.keyboard.press("Enter");
  await button(dialog, "Month").click();
  await expectRows(dialog, [...leaders, [4, "Rosa You", 1, 1]]);
  await expect(button(dialog, "Month")).toHaveAttribute("aria-pressed", "true");
  await expectSound(page, "dark");

  await expect(button(dialog, "Later")).toBeDisabled();
  await button(dialog, "Day").click();
  await expect(dialog.locator(".league-steps")).toContainText(/\d+ \w+ \d{4}/);
  await button(dialog, "Earlier").click();
  await expectRows(dialog, [["–", "Rosa You", 0, 0]]);
  await expect(dialog).toContainText("Nobody has stars in this period.");

  await expect(button(page, "Open board")).toHaveCount(0);
  await button(dialog, "Close").click();
  await button(page, "Menu").click();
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
  await expect(dialog).toContainText("The server has verified your win.");
  await expect(dialog.locator(".league")).toHaveCount(0);
  expect((await owner.standings(id)).total).toBe(1);

  await page.locator("solitaire-table").evaluate((element) => element.removeAttribute("no-leaderboard"));
  await expectRows(dialog, [[1, "You", 1, 3]]);
});

test("a winner whom the league does not take is told why", async ({
  page,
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
    await expect(page.getByRole("dialog")).toContainText("The server has verified your win.");
    await expect(page.getByRole("dialog")).toContainText(message);
    await expect(page.locator(".league .own")).toHaveCount(0);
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
  await expect(dialog).toContainText("Only this league’s members can see that.");
  await setToken(await tokenOf("late", 1));
  await expect(dialog).toContainText("Your sign-in to this league has expired.");

  await setToken(await tokenOf("first"));
  await expectRows(dialog, [["–", "first You", 0, 0]]);
  await owner.removeMember(id, (await owner.members(id)).members[0].id);
  await button(dialog, "Day").click();
  await expect(dialog).toContainText("The owner has removed you from this league.");

  await setToken(await tokenOf("second"));
  await expectRows(dialog, [["–", "second You", 0, 0]]);
  await owner.replaceKey(id);
  await button(dialog, "Month").click();
  await expect(dialog).toContainText("You could not be signed in to this league.");
});

test("the menu makes a league, and gives its link", async ({
  page,
  hostPage,
  service,
  daily,
  winner,
  problems,
}) => {
  await page.goto(hostPage(table("")));
  const dialog = await openMenuItem(page, "Leagues");
  await expect(dialog).toContainText("Win a game first");
  await button(dialog, "Close").click();
  await play(page, daily.moves);
  await expect(dialog).toContainText("The server has verified your win.");
  await button(dialog, "Close").click();

  await openMenuItem(page, "Leagues");
  await dialog.getByRole("textbox").fill("Family");
  await dialog.getByRole("button", { name: /^Make it/ }).click();
  await expectRows(dialog, [[1, "You", 1, 3]]);
  await expect(dialog).toContainText("Keep a copy somewhere safe");
  await expectSound(page);
  const link = await dialog.getByRole("group", { name: "Invitation link" }).innerText();
  const [origin, id] = link.split("/leagues/");
  expect(origin).toBe(service.url);

  await winner({ league: id });
  await button(dialog, "All my leagues").click();
  await expect(dialog.getByRole("button", { name: "Family" })).toContainText("2 members");
  expect(problems).toEqual([]);
});
