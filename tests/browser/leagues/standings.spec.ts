import { button, expect, expectRows, expectSound, PHONE, play, test } from "./helpers.js";

const standings = (attributes) => `<solitaire-standings ${attributes}>Soon</solitaire-standings>`;

test("the element follows a win on its page, and marks the winner's row", async ({
  page,
  hostPage,
  owner,
  daily,
  problems,
}) => {
  const { id } = await owner.createLeague({ name: "Club" });
  await owner.joinLeague(id);
  const table = `<solitaire-table variant="paeckchen" league="${id}" no-leaderboard></solitaire-table>`;
  await page.goto(hostPage(standings(`league="${id}" period="day"`) + table));
  const element = page.locator("solitaire-standings");
  await expectRows(element, [[1, "Owner", 1, 3]]);
  await expect(button(element, "Day")).toHaveAttribute("aria-pressed", "true");

  await play(page, daily.moves);
  await expect(element.locator(".own")).toHaveText(/1\s+You\s+1\s+3/);
  await expectSound(page);
  await page.goto(hostPage(standings(`league="${id}" no-storage`)));
  await expect(element).toContainText("Anonymous");
  expect(problems).toEqual([]);
});

test("a long list comes in pages, with the reader's own row below them", async ({
  page,
  hostPage,
  owner,
  winner,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const { id } = await owner.createLeague({ name: "W".repeat(48) });
  for (let n = 0; n < 12; n++) await winner({ league: id, name: `${"M".repeat(21)} ${n}` });
  const last = await winner({ league: id, name: "Last", assisted: true });
  await page.goto(hostPage(standings(`league="${id}"`)));
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveCount(10);
  await page
    .locator("solitaire-standings")
    .evaluate((element, player) => void Object.assign(element, { player }), last.secret);
  await expect(rows).toHaveCount(11);
  await expectSound(page, "dark");

  await button(page, "Show more").click();
  await expect(rows).toHaveCount(13);
  await expect(rows.last()).toHaveText(/13\s+Last\s+You/);
  await expect(button(page, "Show more")).toHaveCount(0);
});

test("it says what is wrong, and recovers", async ({ page, hostPage, owner }) => {
  const { id } = await owner.createLeague({ name: "Club" });
  await page.addInitScript(() => {
    window.codes = [];
    addEventListener("solitaire-error", ({ detail }) => codes.push(detail.code));
  });
  await page.goto(hostPage(standings("")));
  const element = page.locator("solitaire-standings");
  const set = (properties) =>
    element.evaluate((each, values) => void Object.assign(each, values), properties);
  await expect(element).toContainText("The attribute league is missing");
  await set({ league: id, period: "2026-W60" });
  await expect(element).toContainText('period="2026-W60" is not valid');

  await page.route("**/v1/leagues/**", (route) => route.abort());
  await set({ period: "2026-02" });
  await expect(element).toContainText("The server cannot be reached.");
  await page.unroute("**/v1/leagues/**");
  await button(element, "Try again").click();
  await expect(element).toContainText("February 2026");

  await set({ lang: "de", messages: { standings: { nobody: "Leer." } } });
  await expect(element).toContainText("Februar 2026");
  await expect(element).toContainText("Leer.");
  const codes = await page.evaluate(() => [...new Set(window.codes)]);
  expect(codes).toEqual(["invalid-league", "invalid-period", "network-error"]);
});

test("its text follows the browser's font size, and not the page's", async ({ page, hostPage, owner }) => {
  const { id } = await owner.createLeague({ name: "Club" });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.goto(hostPage(`<style>html { font-size: 10px }</style>${standings(`league="${id}"`)}`));
  await expect(page.getByText("Club")).toHaveCSS("font-size", "36px");
});

test("a page with only a table does not load the element's code", async ({ page, hostPage, daily }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(hostPage('<solitaire-table variant="paeckchen"></solitaire-table>'));
  await play(page, daily.moves);
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(requested.filter((url) => url.includes("standings"))).toEqual([]);
});
