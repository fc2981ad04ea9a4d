import AxeBuilder from "@axe-core/playwright";
import { createClient } from "../../../client/index.js";
import { TIME_LIMIT_MS } from "../../../client/transport.js";
import vectors from "../../engine/vectors.json" with { type: "json" };
import { startService } from "../../support/service.js";
import { test as base, expect } from "../support/fixtures.js";
import { winningLog } from "../support/library.js";

const SECRET = "a long secret of the operator";
const { variant, seed, moves } = vectors.logs[0];

const test = base.extend({
  /** A service with the admin secret set. Each test reads the newest rows, which are its own. */
  moderated: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await startService({ env: { ADMIN_SECRET: SECRET } });
      await use(service);
      await service.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.use({ viewport: { width: 360, height: 640 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function winner({ url }, name) {
  const client = createClient(url, { player: crypto.randomUUID() });
  return { client, win: await client.submitWin({ variant, seed, moves, name }) };
}

async function signIn(page, secret = SECRET) {
  await page.getByLabel("Admin secret").fill(secret);
  await page.keyboard.press("Enter");
}

async function open(page, { url }, section) {
  await page.goto(`${url}/admin`);
  await signIn(page);
  await button(page, section).click();
}

/** Presses "Remove wins", and expects to be asked "Remove 3 wins?". */
async function confirm(page, action, answer) {
  await button(page, action.replace(/ \d+ (\w+?)s?$/, " $1s")).click();
  await button(page.getByRole("dialog", { name: `${action}?` }), answer).click();
}

test("is absent without the admin secret", async ({ request, service }) => {
  expect((await request.get(`${service.url}/admin`)).status()).toBe(404);
});

test("shows the figures for the right secret alone, and keeps it nowhere", async ({ page, moderated }) => {
  await winner(moderated, "First");
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const response = await page.goto(`${moderated.url}/admin`);
  expect(response.headers()["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(response.headers()["content-security-policy"]).not.toContain("unsafe");

  await signIn(page, "a guess");
  await expect(page.getByRole("status")).toHaveText("That is not the admin secret.");
  await signIn(page);
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText(["1", "1", "1"]);
  await expect(page.getByText(/[\d.]+ of 500 MB/)).toBeVisible();

  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  expect([kept, page.url(), ...urls].join()).not.toContain("operator");
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Admin secret")).toHaveValue("");
});

test("removes a name, bars a player, and claims nothing when offline", async ({
  page,
  context,
  moderated,
}) => {
  const rude = await winner(moderated, "<b>Rude</b>");
  const cheat = await winner(moderated, "Cheat");
  await open(page, moderated, "Names");
  await page.getByLabel("<b>Rude</b>").waitFor();
  await button(page, "Bar players").click();
  await expect(page.getByRole("status")).toHaveText("No player is ticked.");
  await page.getByLabel("<b>Rude</b>").check();
  await context.setOffline(true);
  await confirm(page, "Remove 1 name", "Remove");
  await expect(page.getByRole("status")).toContainText("No answer came from the service.");
  await context.setOffline(false);
  await button(page, "Try again").click();
  await expect(page.getByRole("status")).toHaveText("Removed 1 name.");
  expect(await rude.client.win(rude.win.id)).toMatchObject({ name: null });

  await page.getByLabel("Cheat").check();
  await confirm(page, "Bar 1 player", "Bar");
  await expect(page.getByRole("status")).toHaveText("Barred 1 player.");
  await expect(cheat.client.submitWin({ variant, seed, moves })).rejects.toMatchObject({
    code: "player-barred",
  });
});

test("gives up on a removal that hangs, and can try it again", async ({ page, moderated }) => {
  await winner(moderated, "Stubborn");
  await page.clock.install();
  await open(page, moderated, "Names");
  await page.getByLabel("Stubborn").check();
  await page.route("**/removals", () => {});
  await Promise.all([page.waitForRequest("**/removals"), confirm(page, "Remove 1 name", "Remove")]);
  await page.clock.fastForward(TIME_LIMIT_MS);
  await expect(page.getByRole("status")).toContainText("No answer came from the service.");

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Try again").click();
  await expect(page.getByRole("status")).toHaveText("Removed 1 name.");
});

test("hands a league to a member, then to a new secret, and deletes it", async ({ page, moderated }) => {
  const founder = (await winner(moderated, "Founder")).client;
  const heir = (await winner(moderated, "Heir")).client;
  const { id } = await founder.createLeague({ name: "Orphans" });
  const member = await heir.joinLeague(id);
  await founder.erase();
  await open(page, moderated, "Leagues");
  const row = page.getByRole("listitem").filter({ hasText: "Orphans" });
  await expect(row).toContainText("no owner");

  await button(row, "New owner").click();
  await page.getByLabel("Hand it to").selectOption(member.id);
  await button(page, "Hand it on").click();
  await expect(page.getByRole("dialog")).toContainText("The league now belongs to Heir");
  await expect(row).toContainText("owned by Heir");
  await button(page, "Close").click();
  expect(await heir.league(id)).toMatchObject({ owned: true });

  await button(row, "New owner").click();
  await expect(page.getByRole("option", { name: "Heir" })).toBeAttached();
  await button(page, "Hand it on").click();
  const [, player] = (await page.getByRole("code").textContent()).split(`/leagues/${id}/manage#player=`);
  expect(await createClient(moderated.url, { player }).league(id)).toMatchObject({ owned: true });
  await expect(row).toContainText("owned by player");
  await page.keyboard.press("Escape");

  await row.getByRole("checkbox").check();
  await confirm(page, "Delete 1 league", "Delete");
  await expect(row).toBeHidden();
  await expect(heir.league(id)).rejects.toMatchObject({ code: "unknown-league" });
});

test("refuses to remove a name that has changed since it was ticked", async ({ page, moderated }) => {
  const { client } = await winner(moderated, "Before");
  await open(page, moderated, "Names");
  await page.getByLabel("Before").check();
  await client.rename("Innocent");
  await button(page, "Remove names").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(["Before"]);
  await button(page, "Remove").click();
  await expect(page.getByRole("status")).toContainText("nothing was done");
  expect(await client.me()).toMatchObject({ name: "Innocent" });
});

test("finds today's win by its link, and replays it although the daily is open", async ({
  page,
  moderated,
}) => {
  const client = createClient(moderated.url, { player: crypto.randomUUID() });
  const daily = await client.today(variant);
  const win = await client.submitWin({
    variant,
    seed: daily.seed,
    moves: winningLog(variant, daily.seed),
    name: "Suspect",
  });
  await open(page, moderated, "Find");
  for (const query of ["uspec", `${moderated.url}/wins/${win.id}?lang=de`]) {
    await page.getByRole("searchbox").fill(query);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("listitem")).toContainText(["Suspect"]);
  }
  await button(page, "Replay").click();
  await expect(page.getByRole("dialog").getByRole("slider")).toHaveAttribute("max", String(win.moveCount));
});

test("says that deleting a signed league erases its readers' wins", async ({ page, moderated }) => {
  const owner = createClient(moderated.url, { player: crypto.randomUUID() });
  await owner.createLeague({ name: "The Gazette", signed: true });
  await open(page, moderated, "Leagues");
  await page.getByLabel("The Gazette").check();
  await button(page, "Delete leagues").click();
  await expect(page.getByRole("dialog")).toContainText(/erased with all their wins.*The Gazette/);
  await expect(page.getByRole("dialog")).not.toContainText("keep their wins");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`fits a phone and passes axe in the ${colorScheme} theme`, async ({ page, moderated, problems }) => {
    const { client } = await winner(moderated, "W".repeat(24));
    await client.createLeague({ name: "W".repeat(48) });
    const check = async () => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    };
    await page.emulateMedia({ colorScheme });
    await page.goto(`${moderated.url}/admin`);
    await page.getByLabel("Admin secret").waitFor();
    await check();
    await signIn(page);
    await page.getByRole("table").waitFor();
    await check();
    for (const section of ["Names", "Wins", "Leagues"]) {
      await button(page, section).click();
      await page.getByRole("heading", { name: `Newest ${section}` }).waitFor();
      await page.getByRole("listitem").first().getByRole("checkbox").check();
      await check();
    }
    await button(page, "New owner").first().click();
    await page.getByRole("dialog").waitFor();
    await check();
    expect(problems).toEqual([]);
  });
}

// Last, since its rows would slow axe down.
test("removes a whole board's wins at once, after asking", async ({ page, moderated, problems }) => {
  const { client } = await winner(moderated, "Bot 0");
  for (let i = 1; i < 100; i++) await winner(moderated, `Bot ${i}`);
  const { total } = await client.leaderboard({ variant, seed });
  await open(page, moderated, "Wins");
  await expect(page.getByRole("listitem").first()).toContainText("Bot 99");
  await button(page, "Next page").click();
  await expect(page.getByText("Bot 99")).toBeHidden();

  await page.getByLabel("Date or deal number").fill(`seed ${seed}`);
  await button(page, "Show").click();
  await page.getByRole("heading", { name: "Ranked wins" }).waitFor();
  await page.getByLabel("All 100").check();
  await confirm(page, "Remove 100 wins", "Cancel");
  expect((await client.leaderboard({ variant, seed })).total).toBe(total);
  await confirm(page, "Remove 100 wins", "Remove");
  await expect(page.getByRole("status")).toHaveText("Removed 100 wins.");
  expect((await client.leaderboard({ variant, seed })).total).toBe(total - 100);
  expect(problems).toEqual([]);
});
