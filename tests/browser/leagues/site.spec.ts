import { readFileSync } from "node:fs";
import { sign } from "hono/jwt";
import { createClient } from "../../../client/index.js";
import { becomePlayer } from "../site/helpers.js";
import { button, expect, expectRows, expectSound, PHONE, play, test } from "./helpers.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function confirm(scope, ask, answer) {
  await button(scope, ask).click();
  await button(scope, answer).click();
}

test("friends: one makes a league, and another joins by its link, plays and leaves", async ({
  page,
  newDevice,
  service,
  owner,
  daily,
  problems,
}) => {
  await page.goto(`${service.url}/leagues`);
  await expect(page.getByText("Win a game first")).toBeVisible();
  await becomePlayer(page, service.url, owner.secret);
  await link(page, "Leagues").click();
  await page.getByLabel("The league’s name").fill("Family & <friends>");
  await page.getByLabel("Spider (4 suits)").uncheck();
  await expectSound(page);
  await button(page, "Make the league").dblclick();
  await expect(page.getByText("Keep a copy somewhere safe")).toBeVisible();
  await expect(page.locator(".rows li")).toHaveText([/Family & <friends>.*Yours · 1 member/]);
  await link(page, "Open the league").click();
  const invitation = await page.locator("#invitation").innerText();

  const friend = await newDevice({ ...PHONE, serviceWorkers: "block" });
  await friend.goto(invitation);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Family & <friends>");
  await expect(friend.locator(".members li")).toHaveText(["Owner"]);
  await expectRows(friend, [[1, "Owner", 1, 3]]);
  await expectSound(friend);
  await friend.getByLabel("Your name").fill("Rosa");
  await button(friend, "Join").click();
  await expect(friend.getByText("You have joined.")).toBeFocused();
  await expect(friend.locator(".own")).toHaveText(/–\s+Rosa\s+You\s+0\s+0/);
  await expect(link(friend, "Spider (4 suits)")).toHaveCount(0);
  await expectSound(friend, "dark");

  await link(friend, "Päckchen").click();
  await play(friend, daily.moves);
  await expect(friend.getByRole("dialog").locator(".own")).toHaveText(/1\s+Rosa\s+You\s+1\s+3/);
  await expectSound(friend);
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await expectSound(page);

  await friend.goBack();
  await expect(friend.locator(".own")).toHaveText(/1\s+Rosa\s+You\s+1\s+3/);
  await confirm(friend, "Leave the league…", "Leave");
  await expect(friend.getByText("You are no longer in this league.")).toBeFocused();
  await expectRows(friend, [[1, "Owner", 1, 3]]);
  expect(problems).toEqual([]);
});

test("a stranger is told why a league does not take them", async ({ page, service, owner, winner }) => {
  const { id } = await owner.createLeague({ name: "Strict" });
  const signed = await owner.createLeague({ name: "Readers", signed: true });
  const removed = await winner();
  await owner.removeMember(id, (await removed.joinLeague(id)).id);

  await becomePlayer(page, service.url, removed.secret);
  await page.goto(`${service.url}/leagues/${id}`);
  await button(page, "Join").click();
  await expect(page.getByText("The owner has removed you from this league.")).toBeVisible();
  await owner.updateLeague(id, { joining: false });
  await page.reload();
  await expect(page.getByText("This league takes no new members.")).toBeVisible();
  await page.goto(`${service.url}/leagues/${signed.id}`);
  await expect(page.getByText("for those who sign in on its owner’s site")).toBeVisible();
  await expect(page.locator("solitaire-standings, .members")).toHaveCount(0);

  await owner.deleteLeague(id);
  expect((await page.goto(`${service.url}/leagues/${id}`)).status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such league");
});

test("a league's pages are not indexed, and name themselves in no Referer", async ({
  page,
  service,
  owner,
}) => {
  const { id } = await owner.createLeague({ name: "Private" });
  const referers = [];
  page.on("request", (request) => referers.push(request.headers().referer ?? ""));
  for (const path of ["", "/manage", "/play/spider-1"]) {
    const response = await page.goto(`${service.url}/leagues/${id}${path}`);
    expect(response.headers()["x-robots-tag"]).toContain("noindex");
    await link(page, "Guides").click();
    expect(await page.evaluate(() => document.referrer)).toBe("");
  }
  expect(referers.join()).not.toContain(id);
});

test("the owner renames, closes, removes, exports and hands on", async ({
  page,
  service,
  owner,
  winner,
  problems,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const { id } = await owner.createLeague({ name: "Before" });
  const heir = await winner({ league: id, name: "=1+1" });
  await winner({ league: id, name: "Pest" });

  // The league was made elsewhere, so this browser has to be given the secret.
  await page.goto(`${service.url}/leagues/${id}/manage`);
  await page.getByLabel("The owner’s secret").fill(heir.secret);
  await button(page, "Continue").click();
  await expect(page.getByText("That is not the owner’s secret.")).toBeVisible();
  await page.getByLabel("The owner’s secret").fill(owner.secret);
  await button(page, "Continue").click();

  await page.getByLabel("The league’s name").fill("After");
  await page.getByLabel("New members can join").uncheck();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("After");
  expect(await owner.league(id)).toMatchObject({ name: "After", joining: false });

  await button(page.getByRole("listitem").filter({ hasText: "Pest" }), "Remove…").click();
  await expectSound(page);
  await button(page, "Remove Pest").click();
  await expect(page.getByText("Pest has been removed.")).toBeFocused();
  await expect(page.locator(".members li")).toHaveCount(1);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  expect(lines).toHaveLength(2);
  expect(lines[1]).toContain("'=1+1");

  await page.getByLabel("New owner").selectOption({ index: 1 });
  await confirm(page, "Hand the league on…", "Hand the league on");
  await expect(page.getByText("The league has its new owner.")).toBeFocused();
  expect((await heir.league(id)).owned).toBe(true);
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }))).not.toContain(
    owner.secret,
  );
  expect(problems).toEqual([]);
});

test("a signed league's owner opens it, replaces its key, hands it on by a secret, and the next deletes it", async ({
  page,
  service,
  owner,
}) => {
  const { id, key } = await owner.createLeague({ name: "Readers", signed: true });
  const stranger = createClient(service.url);
  const signIn = async (secret) =>
    stranger.signIn(id, await sign({ sub: "u-7", exp: 2 ** 32 }, secret, "HS256"));
  await signIn(key);
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/leagues/${id}/manage`);
  await expect(page.locator(".members li")).toContainText("u-7");

  await page.getByLabel("Anyone with the link can see the standings").check();
  await button(page, "Save").click();
  await expect.poll(async () => (await stranger.league(id)).public).toBe(true);
  await confirm(page, "Replace the key…", "Replace the key");
  await signIn(await page.locator("#league-key").innerText());
  await expect(signIn(key)).rejects.toMatchObject({ code: "invalid-token" });
  await expectSound(page, "dark");

  await confirm(page, "Hand the league on…", "Hand the league on");
  const secret = await page.locator("#new-owner-secret").innerText();
  await page.reload();
  await page.getByLabel("The owner’s secret").fill(secret);
  await button(page, "Continue").click();
  await confirm(page, "Delete the league…", "Delete the league");
  await expect(page.getByText("The league has been deleted.")).toBeVisible();
  await expect(stranger.league(id)).rejects.toMatchObject({ code: "unknown-league" });
});
