import {
  becomePlayer,
  button,
  expect,
  expectSound,
  link,
  loseOneAnswer,
  PHONE,
  play,
  test,
} from "./helpers.js";

test("friends: one makes a league, and another joins by its link, plays and leaves", {
  tag: "@journey",
}, async ({ page, newDevice, service, daily, problems }) => {
  await page.goto(`${service.url}/leagues`);
  await page.getByLabel("The league’s name").fill("Family & <friends>");
  await page.getByLabel("Spider (4 suits)").uncheck();
  await expectSound(page);
  await loseOneAnswer(page, "**/v1/leagues");
  await button(page, "Make the league").click();
  await expect(page.getByText("The server did not confirm that.")).toBeVisible();
  await button(page, "Make the league").dblclick();
  await expect(page.getByText("Keep a copy somewhere safe")).toBeVisible();
  await expect(page.locator(".rows li")).toHaveText([/Family & <friends>.*Yours · 1 member/]);
  await link(page, "Open the league").click();
  const invitation = await page.locator("#invitation").innerText();

  const friend = await newDevice({ ...PHONE, serviceWorkers: "block" });
  await friend.goto(invitation);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Family & <friends>");
  await expect(friend.locator(".members li")).toHaveCount(1);
  await friend.getByLabel("Your name").fill("R".repeat(25));
  await button(friend, "Join").click();
  await expect(friend.getByText(/1 to 24/)).toBeVisible();
  await friend.getByLabel("Your name").fill("Rosa");
  await button(friend, "Join").click();
  await expect(friend.getByText("You have joined.")).toBeFocused();
  await expect(friend.locator(".own")).toHaveText(/–\s+Rosa\s+You\s+0\s+0/);
  await expect(friend.getByRole("link", { name: /^Play: / })).toHaveCount(6);
  await expectSound(friend, "dark");

  await link(friend, "Play: Päckchen").click();
  await play(friend, daily.moves);
  await expect(friend.getByRole("dialog").locator(".own")).toHaveText(/1\s+Rosa\s+You\s+1\s+3/);

  await friend.goBack();
  await expect(friend.locator(".own")).toHaveText(/1\s+Rosa\s+You\s+1\s+3/);
  await button(friend, "Leave the league…").click();
  await expect(friend.getByRole("alert")).toContainText(
    /your stars in Family & <friends>\..* still open count again/,
  );
  await button(friend, "Leave").click();
  await expect(friend.getByText("You are no longer in this league.")).toBeFocused();
  await button(friend, "Join").click();
  await expect(friend.locator(".own")).toHaveText(/1\s+Rosa\s+You\s+1\s+3/);
  expect(problems).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("a stranger is told why a league does not take them", async ({ page, service, owner, winner }) => {
  const { id } = await owner.createLeague({ name: "Strict" });
  const signed = await owner.createLeague({ name: "Readers", signed: true });
  const removed = await winner();
  await owner.removeMember(id, (await removed.joinLeague(id)).id);

  await becomePlayer(page, service.url, removed.secret);
  await page.goto(`${service.url}/leagues/${id}`);
  await expect(page.getByText("The owner has removed you from this league.")).toBeVisible();
  await expect(button(page, "Join")).toHaveCount(0);
  const closed = await owner.createLeague({ name: "Closed" });
  await owner.updateLeague(closed.id, { joining: false });
  await page.goto(`${service.url}/leagues/${closed.id}`);
  await expect(page.getByText("This league takes no new members.")).toBeVisible();
  await page.goto(`${service.url}/leagues/${signed.id}`);
  await expect(page.getByText("log in on its owner’s site")).toBeVisible();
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
    await link(page.getByRole("banner"), "Daily Solitaire").click();
    await page.waitForURL(`${service.url}/`);
    expect(await page.evaluate(() => document.referrer)).toBe("");
  }
  expect(referers.join()).not.toContain(id);
});

test("with new leagues switched off, nothing offers to make one", async ({ page, service }) => {
  const off = "The operator has switched off new leagues.";
  await page.route("**/v1/settings", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), newLeagues: false } });
  });
  for (const path of ["/leagues", "/builder"]) {
    await page.goto(service.url + path);
    await expect(page.getByText(off)).toBeAttached();
    await expect(page.getByLabel("The league’s name")).toHaveCount(0);
  }

  await page.goto(service.url);
  await button(page, "Menu").click();
  await button(page, "Leagues").click();
  await expect(page.getByRole("dialog")).toContainText(off);
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveCount(0);
});
