// A win and a name reach the right player, and the panels say truly whose they are.
import { randomUUID } from "node:crypto";
import { createClient } from "../../../client/index.js";
import { winningLog } from "../support/library.js";
import { driver, example, expect, problem, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const nameField = (table) => table.dialog.getByRole("textbox", { name: "Your name" });
const pressSave = (table) => table.button("Save: Your name (optional)").press("Enter");
const playerOf = (service, player) => createClient(service.url, { player }).me();

async function winToDetails(table, moves = SPIDER.moves) {
  await table.call("load", moves);
  await table.button("Rank, name and details").press("Enter");
}

async function saveName(table, name) {
  await nameField(table).fill(name);
  await pressSave(table);
}

async function openPlayerPanel(table) {
  await table.button("Menu").press("Enter");
  await table.button("Your player").press("Enter");
}

async function check(table, text) {
  await table.dialog.getByRole("textbox").fill(text);
  await table.dialog.getByRole("textbox").press("Enter");
}

test("another player's link leaves the one before whole, and merging is asked for apart", async ({
  page,
  open,
  service,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const other = randomUUID();
  await createClient(service.url, { player: other }).submitWin({ ...example("paeckchen"), name: "Bo" });
  const table = await open('variant="paeckchen"');
  const { seed } = await table.heard("ready");
  await winToDetails(table, winningLog("paeckchen", seed));
  await saveName(table, "Imke");
  await expect(table.dialog).toContainText("Saved.");
  const first = await table.get("player");
  await table.button("Close").press("Enter");
  await openPlayerPanel(table);
  const shown = await table.dialog.getByText(first).evaluate((code) => ({
    size: Number.parseFloat(getComputedStyle(code).fontSize),
    hidden: code.scrollWidth - code.clientWidth,
  }));
  expect(shown.size).toBeGreaterThanOrEqual(16);
  expect(shown.hidden).toBe(0);

  const feedback = table.dialog.locator(".feedback");
  for (const [typed, answer] of [
    ["short", "A secret has 22 to 128"],
    [first, "That is the secret in use here."],
    [other.slice(0, 23), "Nobody has won with this secret."],
    [`${service.url}/me#player=${other}`, "This secret belongs to Bo, with 1 win."],
  ]) {
    await check(table, typed);
    await expect(feedback).toContainText(answer);
    expect(await table.get("player")).toBe(first);
  }
  await table.button("Use this secret").press("Enter");
  await expect(table.dialog).toContainText("This secret belongs to Imke, with 1 win.");
  await expect(table.dialog.getByRole("textbox")).toHaveValue("");
  expect([await table.get("player"), await table.get("moves")]).toEqual([other, ""]);

  await table.button("Go back to this player").press("Enter");
  await expect.poll(() => table.get("result")).toBe("won");
  expect(await table.get("player")).toBe(first);
  expect(await playerOf(service, first)).toMatchObject({ name: "Imke", wins: 1 });
  expect(await playerOf(service, other)).toMatchObject({ name: "Bo", wins: 1 });

  await table.button("Go back to this player").press("Enter");
  await table.button("Merge…").press("Enter");
  await expect(table.dialog).toContainText(/belongs to Imke.*1 saved game and 1 win will move/s);
  await table.button("Move them").press("Enter");
  await expect.poll(() => playerOf(service, other)).toMatchObject({ name: "Bo", wins: 2, currentStreak: 1 });
});

test("a secret entered before consent stays, and the device's own is kept beside it", async ({ open }) => {
  const table = await open(`${SPIDER.attributes} no-storage`);
  await table.set({ noStorage: false });
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  const [old, entered] = [await table.get("player"), randomUUID()];
  await table.reload();
  await openPlayerPanel(table);
  await check(table, entered);
  await table.button("Use this secret").press("Enter");
  await expect(table.dialog).toContainText("only while this page is open");
  await table.set({ noStorage: false });
  await expect(table.dialog.getByRole("group", { name: "The one before" })).toContainText(old);
  expect(await table.get("player")).toBe(entered);
});

test("a returning player's win is theirs, though recording was allowed before storage", async ({
  open,
  service,
}) => {
  const winsOf = async (player) => (await createClient(service.url, { player }).myWins()).wins;
  const win = async (nth) =>
    table.call("load", winningLog("paeckchen", (await table.heard("ready", nth)).seed));
  const table = await open('variant="paeckchen" deal="7" no-storage no-record');
  await table.set({ noStorage: false, noRecord: false, deal: 8 });
  await win(2);
  await table.heard("record");
  const returning = await table.get("player");

  await table.reload();
  await win(1);
  await table.set({ noRecord: false });
  await table.heard("record");
  const passing = await table.get("player");
  await table.set({ noStorage: false });
  await table.heard("record", 2);
  expect(await table.get("player")).toBe(returning);
  expect((await winsOf(returning)).map(({ number }) => number)).toEqual([7, 8]);
  expect(await winsOf(passing)).toEqual([]);
});

test("two accounts of a host share no name, and leave no secret behind", async ({ page, open, service }) => {
  const players = { First: randomUUID(), Second: randomUUID() };
  const table = await open(SPIDER.attributes);
  await table.set({ player: "short" });
  expect(await table.heard("error")).toMatchObject({ code: "invalid-player" });
  for (const [name, player] of Object.entries(players)) {
    await table.set({ player });
    await expect(table.dialog).toHaveCount(0);
    await winToDetails(table);
    await expect(nameField(table)).toHaveValue("");
    await saveName(table, name);
    await expect.poll(() => playerOf(service, player)).toMatchObject({ name, wins: 1 });
  }
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const player of Object.values(players)) expect(stored).not.toContain(player);
});

test("a win is sent although the host removes the table in its handler", async ({ page, open, service }) => {
  await open(SPIDER.attributes);
  const player = await page.evaluate((moves) => {
    const element = document.querySelector("solitaire-table");
    element.addEventListener("solitaire-win", () => element.remove());
    element.load(moves);
    return element.player;
  }, SPIDER.moves);
  await expect.poll(() => playerOf(service, player)).toMatchObject({ wins: 1 });
});

test("each of two tables announces its own win, and Save in one keeps the name given in the other", async ({
  page,
  open,
  service,
}) => {
  const paeckchen = example("paeckchen");
  const around = (tag) => `<solitaire-table id="a" ${paeckchen.attributes}></solitaire-table>${tag}`;
  await (await open(`id="b" ${SPIDER.attributes}`, { around })).heard("ready", 2);
  await page.evaluate(() => {
    window.announcers = [];
    addEventListener("solitaire-record", ({ target }) => announcers.push(target.id));
  });
  const [a, b] = ["#a", "#b"].map((id) => driver(page, page.locator(id)));
  await winToDetails(b);
  await expect(nameField(b)).toBeVisible();
  await winToDetails(a, paeckchen.moves);
  await saveName(a, "Imke");
  await expect(a.dialog).toContainText("Saved.");
  await pressSave(b);
  await expect(nameField(b)).toHaveValue("Imke");
  expect(await playerOf(service, await a.get("player"))).toMatchObject({ name: "Imke" });
  expect(await page.evaluate(() => announcers)).toEqual(["b", "a"]);
});

test("the name field outlasts a failure, waits for a composition, and says what came of a rename", async ({
  page,
  open,
}) => {
  await page.route("**/v1/players/me*", (route) => route.abort());
  const table = await open(SPIDER.attributes);
  await winToDetails(table);
  await expect(table.dialog).toContainText("The server cannot be reached.");
  await page.unrouteAll();
  await table.button("Try again").press("Enter");

  const feedback = table.dialog.locator(".feedback");
  await nameField(table).fill("やま");
  // Safari's order: the composition ends, and then the Enter that ended it arrives.
  await nameField(table).dispatchEvent("compositionend");
  await nameField(table).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(feedback).toHaveCount(0);
  await nameField(table).press("Enter");
  await expect(feedback).toHaveText("Saved.");

  await saveName(table, "x".repeat(25));
  await expect(feedback).toContainText("That name cannot be used.");
  for (const [answer, message] of [
    [(route) => route.fulfill(problem(403, "name-removed")), "The operator has removed that name."],
    [(route) => route.fulfill(problem(503, "database-down")), "could not do that just now"],
  ]) {
    await page.route("**/v1/players/me", answer, { times: 1 });
    await pressSave(table);
    await expect(feedback).toContainText(message);
  }
});
