import { readFileSync } from "node:fs";
import { sign } from "hono/jwt";
import { createClient } from "../../../client/index.js";
import { becomePlayer, button, expect, expectSound, link, PHONE, test } from "./helpers.js";

const CHANGED = "That has changed since you were asked";
const rowOf = (page, name) => page.getByRole("listitem").filter({ hasText: name });

async function confirm(scope, ask, answer) {
  await button(scope, ask).click();
  await button(scope, answer).click();
}

async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await file.path(), "utf8")
    .trim()
    .split(/\r?\n/);
}

test.use(PHONE);

test("the owner's forms send what was changed, and act only on what their questions named", async ({
  page,
  service,
  owner,
  winner,
}) => {
  const { id } = await owner.createLeague({ name: "Before" });
  const pest = await winner({ league: id, name: "Pest" });

  // The league was made elsewhere, so this browser has to be given the secret.
  await page.goto(`${service.url}/leagues/${id}`);
  await link(page, "Do you own this league? Manage it").click();
  await page.getByLabel("The owner’s secret").fill(pest.secret);
  await button(page, "Continue").click();
  await expect(page.getByText("That is not the owner’s secret.")).toBeVisible();
  await page.getByLabel("The owner’s secret").fill(`${service.url}/me#player=${owner.secret}`);
  await button(page, "Continue").click();

  await page.getByLabel("The league’s name").fill("After");
  // The skip link changes the address's fragment too, and brings no other secret.
  await page.getByRole("link", { name: /^Skip/ }).press("Enter");
  await owner.updateLeague(id, { joining: false });
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("After");
  await expect(page.getByLabel("New members can join")).not.toBeChecked();
  expect(await owner.league(id)).toMatchObject({ name: "After", joining: false });
  await page.getByLabel("New members can join").check();
  await button(page, "Save").click();
  await expect.poll(async () => (await owner.league(id)).joining).toBe(true);

  await button(rowOf(page, "Pest"), "Remove…").click();
  await expectSound(page);
  await pest.rename("Reformed");
  await button(page, "Remove Pest").click();
  await expect(page.getByText(CHANGED)).toBeVisible();
  await button(rowOf(page, "Reformed"), "Remove…").click();
  await expect(page.getByRole("alert")).toContainText(/^Reformed \(joined 6 January 2027\).*close joining/);
  await button(page, "Remove Reformed").click();
  await expect(page.getByText("Reformed has been removed.")).toBeFocused();

  await button(page, "Delete the league…").click();
  await expect(page.getByRole("alert")).toContainText(/^After and its standings.*keep their wins/);
  await owner.updateLeague(id, { name: "Another" });
  await button(page, "Delete the league").click();
  await expect(page.getByText(CHANGED)).toBeVisible();
  expect(await owner.league(id)).toMatchObject({ name: "Another", members: 0 });
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    owner.secret,
  );
});

test("a long list stays open through changes, and the league goes to the member who was picked", async ({
  page,
  service,
  owner,
}) => {
  const { id } = await owner.createLeague({ name: "Large" });
  const members = [];
  for (const name of ["Ada", "Bo", "Cleo", "Duru"]) {
    members.push(createClient(service.url, { player: crypto.randomUUID() }));
    await members.at(-1).rename(name);
    await members.at(-1).joinLeague(id);
  }
  // The list's first page of a hundred is made up of 99 stand-ins and one real member.
  const fillers = Array.from({ length: 99 }, (_, n) => ({
    id: `${n}`,
    name: "Filler",
    joinedAt: "2027-01-01",
    sub: null,
  }));
  await page.route(/\/members\?limit=100$/, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("limit=100", "limit=1") });
    const first = await response.json();
    await route.fulfill({ response, json: { ...first, members: [...fillers, ...first.members] } });
  });
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/leagues/${id}/manage`);
  await button(page, "Show more").first().click();
  await page.getByLabel("New owner").selectOption("Cleo (joined 6 January 2027)");
  await button(rowOf(page, "Duru"), "Remove…").click();
  await button(page, "Remove Duru").click();
  await expect(page.locator(".members li")).toHaveCount(102);
  await page.getByLabel("The league’s name").fill("Larger");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Larger");

  await expect(page.getByLabel("New owner").locator(":checked")).toContainText("Cleo");
  await button(page, "Hand the league on…").click();
  await expect(page.getByRole("alert")).toContainText(/^Cleo .* will own Larger/);
  await button(page, "Hand the league on").click();
  await expect(page.getByText("Cleo now owns Larger.")).toBeFocused();
  expect((await members[2].league(id)).owned).toBe(true);
});

test("the owner sees the month's figures, and downloads them for a spreadsheet in the page's language", async ({
  page,
  service,
  owner,
  winner,
}) => {
  const { id } = await owner.createLeague({ name: "Club" });
  await winner({ league: id, name: "=1+1" });
  await winner({ league: id, assisted: true });
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/leagues/${id}/manage?lang=de`);
  await expect(page.locator(".month-totals dd")).toHaveText(["2", "2", "4"]);
  await page.getByText("Tag für Tag").click();
  await expect(page.getByRole("row", { name: /^6\. Jan/ }).getByRole("cell")).toHaveText(["2", "4"]);
  await expectSound(page, "dark");
  expect(await download(page, button(page, "Zahlen herunterladen"))).toContain("2027-01-06;2;4;");
  expect((await download(page, button(page, "Herunterladen")))[1]).toMatch(/^1;"?'=1\+1"?;3;/);
});

test("an owner is warned before erasing themselves", async ({ page, service, owner }) => {
  const { id } = await owner.createLeague({ name: "Orphan" });
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/me`);
  await page.getByRole("button", { name: /^Erase/ }).click();
  await expect(page.getByText("These leagues would have no owner")).toBeVisible();
  await expect(link(page, "Orphan")).toHaveAttribute("href", `/leagues/${id}/manage`);
});

test("a signed league is opened, given a new key, and handed on by a link whose holder takes it over", async ({
  page,
  newDevice,
  service,
  owner,
}) => {
  const { id, key } = await owner.createLeague({ name: "Readers", signed: true });
  const stranger = createClient(service.url);
  const signIn = async (secret) =>
    stranger.signIn(id, await sign({ sub: "u-7", exp: 2 ** 31 }, secret, "HS256"));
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
  await confirm(page, "Hand the league on…", "Hand the league on");

  const heir = await newDevice();
  await heir.goto(await page.locator("#new-owner-link").innerText());
  await confirm(heir, "Make this browser’s player the owner…", "Take the league over");
  await expect(heir.getByText("Show my secret")).toBeVisible();
  await expect(heir).toHaveURL(`${service.url}/leagues/${id}/manage`);
  await heir.reload();
  await button(heir, "Delete the league…").click();
  await expect(heir.getByRole("alert")).toContainText("are erased too");
  await button(heir, "Delete the league").click();
  await expect(heir.getByText("Readers has been deleted.")).toBeVisible();
  await expect(stranger.league(id)).rejects.toMatchObject({ code: "unknown-league" });
});
