// A win reaches the right player, once, and what the table says of it is true.
import { randomUUID } from "node:crypto";
import { createClient } from "../../../client/index.js";
import { winningLog } from "../support/library.js";
import { driver, example, expect, problem, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const CONSENT = { noStorage: false, noRecord: false };
const winsOf = async (service, player) => (await createClient(service.url, { player }).myWins()).wins;
const tile = (table, name) => table.dialog.locator(`dt:text-is("${name}") + dd`);

async function winDeal(table) {
  const { variant, seed } = await table.heard("ready");
  await table.call("load", winningLog(variant, seed));
}

async function enterSecret(table, secret) {
  await table.dialog.getByRole("textbox", { name: "Use another secret" }).fill(secret);
  await table.button("Check: Use another secret").click();
  await table.button("Use this secret").click();
}

async function openPlayerPanel(table) {
  await table.button("Menu").click();
  await table.button("Your player").click();
}

async function saveName(table, name) {
  await table.dialog.getByRole("textbox", { name: "Your name" }).fill(name);
  await table.button("Save: Your name (optional)").click();
}

test("a win before consent is sent as it was won, whatever was watched or opened since", async ({ open }) => {
  const table = await open('variant="paeckchen" deal="5" no-storage no-record');
  await winDeal(table);
  await table.button("Watch the solver").click();
  await expect(table.element.getByRole("slider")).toBeVisible();
  await table.call("undo");
  await expect(table.element.locator(".title")).toContainText("assisted");
  await table.set({ deal: 6 });
  await table.heard("ready", 2);
  await table.set(CONSENT);
  expect(await table.heard("record")).toMatchObject({ number: 5, assisted: false });
});

test("a returning player's win is theirs, though recording was allowed before storage", async ({
  open,
  service,
}) => {
  const table = await open('variant="paeckchen" deal="7" no-storage no-record');
  await table.set({ ...CONSENT, deal: 8 });
  await table.heard("ready", 2);
  await winDeal(table);
  await table.heard("record");
  const returning = await table.get("player");

  await table.reload();
  await winDeal(table);
  await table.set({ noRecord: false });
  await table.heard("record");
  const passing = await table.get("player");
  await table.set({ noStorage: false });
  await table.heard("record", 2);
  expect(await table.get("player")).toBe(returning);
  expect((await winsOf(service, returning)).map(({ number }) => number)).toEqual([7, 8]);
  expect(await winsOf(service, passing)).toEqual([]);
});

test("a secret entered before consent stays, and the device's own is shown", async ({ open }) => {
  const table = await open(`${SPIDER.attributes} no-storage`);
  await table.set(CONSENT);
  await table.call("load", SPIDER.moves);
  const [old, entered] = [await table.get("player"), randomUUID()];
  await table.heard("record");
  await table.reload();
  await openPlayerPanel(table);
  await enterSecret(table, entered);
  await expect(table.dialog).toContainText("only while this page is open");
  await table.set(CONSENT);
  await expect(table.dialog.getByRole("group", { name: "The one before" })).toContainText(old);
  expect(await table.get("player")).toBe(entered);
});

test("two accounts of a host share nothing", async ({ page, open, service }) => {
  const [first, second] = [randomUUID(), randomUUID()];
  const table = await open(SPIDER.attributes);
  await table.set({ player: first });
  await table.call("load", SPIDER.moves);
  await saveName(table, "First");
  await expect(table.dialog).toContainText("Saved.");

  await table.set({ player: second });
  await expect(table.dialog).toHaveCount(0);
  expect(await table.get("moves")).toBe("");
  await table.call("load", SPIDER.moves);
  await expect(table.dialog.getByRole("textbox", { name: "Your name" })).toHaveValue("");
  await saveName(table, "Second");
  await expect(table.dialog).toContainText("Saved.");
  const names = [first, second].map(
    async (player) => (await createClient(service.url, { player }).me()).name,
  );
  expect(await Promise.all(names)).toEqual(["First", "Second"]);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    new RegExp(`${first}|${second}`),
  );
});

for (const [how, become] of Object.entries({
  "the host sets": (table, player) => table.set({ player }),
  "the visitor enters": async (table, player) => {
    await table.button("Close").click();
    await openPlayerPanel(table);
    await enterSecret(table, player);
  },
})) {
  test(`a guest's daily and name go to the player that ${how}, once`, async ({ open, service }) => {
    const player = randomUUID();
    const name = player.slice(0, 8);
    const table = await open('variant="paeckchen"');
    await winDeal(table);
    await saveName(table, name);
    await expect(table.dialog).toContainText("Saved.");
    await become(table, player);
    const win = await table.heard("record", 2);
    await table.call("undo");
    await table.call("redo");
    await expect(tile(table, "Streak")).toHaveText("1");
    const board = await createClient(service.url).leaderboard(win, { limit: 100 });
    expect(board.wins.filter((each) => each.name === name)).toMatchObject([{ id: win.id }]);
    expect(await winsOf(service, player)).toMatchObject([{ id: win.id, date: win.date }]);
  });
}

test("a win is sent although the host removes the table in its handler", async ({ page, open, service }) => {
  const table = await open(SPIDER.attributes);
  const player = await page.evaluate((moves) => {
    const element = document.querySelector("solitaire-table");
    element.addEventListener("solitaire-win", () => element.remove());
    element.load(moves);
    return element.player;
  }, SPIDER.moves);
  await expect(table.element).toHaveCount(0);
  await expect.poll(() => winsOf(service, player)).toHaveLength(1);
});

test("of two tables, the one that won offline announces the record", async ({ page, context, open }) => {
  const around = (tag) => `<solitaire-table variant="paeckchen"></solitaire-table>${tag}`;
  await (await open(`id="winner" ${SPIDER.attributes}`, { around })).heard("ready", 2);
  await page.evaluate(() => {
    window.announcers = [];
    addEventListener("solitaire-record", ({ target }) => announcers.push(target.id));
  });
  const winner = driver(page, page.locator("#winner"));
  await context.setOffline(true);
  await winner.call("load", SPIDER.moves);
  await expect(winner.notice).toContainText("Your win is kept");
  await context.setOffline(false);
  await winner.heard("record");
  expect(await page.evaluate(() => announcers)).toEqual(["winner"]);
});

test("with storage full and the API down, nothing is said to be kept", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.route("**/v1/wins", (route) => route.abort());
  const table = await open(SPIDER.attributes);
  await table.call("play", "d");
  await expect(table.notice).toContainText("This game cannot be saved.");
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toContainText("lasts only while this page is open");
  await expect(table.element).not.toContainText("is kept");
});

test("all of a secret shows on a phone, and an entered one says whose it is first", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await saveName(table, "Imke");
  await expect(table.dialog).toContainText("Saved.");
  await table.button("Close").click();
  await openPlayerPanel(table);
  const secret = await table.get("player");
  const shown = table.dialog.getByText(secret);
  expect(await shown.evaluate((code) => code.scrollWidth <= code.clientWidth)).toBe(true);

  const input = table.dialog.getByRole("textbox");
  for (const [typed, answer] of [
    [secret.slice(0, 23), "Nobody has won with this secret."],
    [secret, "This secret belongs to Imke, with 1 win."],
    ["short", "A secret has 22 to 128"],
  ]) {
    await input.fill(typed);
    await input.press("Enter");
    await expect(table.dialog.locator(".feedback")).toContainText(answer);
    expect(await table.get("player")).toBe(secret);
  }
});

test("a rename says what really came of it", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  const feedback = table.dialog.locator(".feedback");
  await saveName(table, "Imke");
  await expect(feedback).toHaveText("Saved.");
  for (const [answer, message] of [
    [(route) => route.fulfill(problem(403, "name-removed")), "The operator has removed that name."],
    [(route) => route.fulfill(problem(503, "cap-reached")), "takes no more names until midnight"],
    [(route) => route.fulfill(problem(503, "database-down")), "could not do that just now"],
    [() => {}, "Saving…"],
  ]) {
    await page.route("**/v1/players/me", answer, { times: 1 });
    await saveName(table, "Other");
    await expect(feedback).toContainText(message);
  }
  await expect(feedback).toHaveText("The server cannot be reached.");
});

test("a win that has been removed shows no rank", async ({ page, open, service }) => {
  await page.clock.install();
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await expect(tile(table, "Rank")).toHaveText(/\d/);
  await createClient(service.url, { player: await table.get("player") }).erase();
  await table.button("Close").click();
  await page.clock.fastForward(10_000);
  await table.button("Results").click();
  await expect(table.dialog).toContainText("This win has been removed from the server.");
  await expect(tile(table, "Rank")).toHaveCount(0);
});

test("a closed daily says that it adds nothing to the streak, and shows both of its boards", async ({
  page,
  open,
}) => {
  // The device believes that it is still that day.
  await page.clock.setSystemTime("2026-12-01T12:00Z");
  const table = await open('variant="paeckchen" deal="2026-12-01" no-leaderboard');
  await winDeal(table);
  await expect(table.dialog).toContainText("does not count for your streak");
  await table.set({ noLeaderboard: false });
  await table.button("Open board").click();
  await expect(table.dialog).toContainText(/On the day\s*Nobody has a ranked win.*Since then/s);
  await expect(table.dialog.locator("tr.own")).toContainText("You");
});

test("a win that meets the cap says so, and goes again with its receipt", async ({ page, open }) => {
  await page.clock.install();
  const capped = problem(503, "cap-reached", { "retry-after": "100" });
  capped.json.receipt = "signed";
  await page.route("**/v1/wins", (route) => route.fulfill(capped), { times: 1 });
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toContainText("has had all that it can take today. Your win is kept");
  const again = page.waitForRequest("**/v1/wins");
  await page.clock.fastForward(101_000);
  expect((await again).postDataJSON()).toMatchObject({ receipt: "signed" });
});
