import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, button, expect, expectRows, play } from "./helpers.js";

const test = base.extend({
  /** The example host, with a signed league of its own. */
  publisher: async ({ service, owner }, use) => {
    const league = await owner.createLeague({ name: "Our readers", signed: true });
    const server = spawn(process.execPath, ["examples/publisher/server.js", service.url, "0"], {
      env: { ...process.env, LEAGUE: league.id, LEAGUE_KEY: league.key },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(server.stdout, "data");
    await use({ url: String(line).trim(), league });
    server.kill();
  },
});

async function logIn(page, url, login) {
  await page.goto(url);
  await page.getByLabel("Login").fill(login);
  await page.getByLabel("Password").fill("demo");
  await button(page, "Log in").click();
}

const WAYS = {
  element: { path: "/", tableIn: (page) => page },
  iframe: { path: "/framed", tableIn: (page) => page.frameLocator("iframe") },
};

for (const [way, { path, tableIn }] of Object.entries(WAYS)) {
  test(`through the ${way}, a reader keeps name and streak on every device`, async ({
    page,
    newDevice,
    publisher,
    owner,
    daily,
    problems,
  }) => {
    const url = publisher.url + path;
    const dialogOn = (device) => tableIn(device).getByRole("dialog");
    const expectStandings = async (device, rows) => {
      await button(tableIn(device), "Menu").click();
      await button(dialogOn(device), "Standings").click();
      await expectRows(dialogOn(device), rows);
    };
    const own = [1, "Reader North You", 1, 3];

    await logIn(page, url, "north");
    await play(tableIn(page), daily.moves);
    await expectRows(dialogOn(page), [own]);
    await expect(dialogOn(page)).toContainText(/Streak\s*1/);
    await expect(dialogOn(page).getByRole("textbox", { name: "Your name" })).toHaveCount(0);
    if (way === "element") await expectRows(page.locator("solitaire-standings"), [own]);
    else await expect(page.locator("#news")).toHaveText("Stars for this win: 3");

    const table = tableIn(page).locator("solitaire-table");
    const stored = await table.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));
    expect(stored).not.toContain(await table.evaluate((element) => element.player));
    await table.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    await page.reload();
    await expectStandings(page, [own]);

    const phone = await newDevice();
    await logIn(phone, url, "north");
    await play(tableIn(phone), daily.moves);
    await expectRows(dialogOn(phone), [own]);
    await expect(dialogOn(phone)).toContainText(/Streak\s*1/);

    await phone.context().clearCookies();
    await logIn(phone, url, "south");
    await expectStandings(phone, [
      [1, "Reader North", 1, 3],
      ["–", "Reader South You", 0, 0],
    ]);
    const { members } = await owner.members(publisher.league.id);
    expect(members.map(({ sub }) => sub)).toEqual(["1001", "1002"]);
    expect(problems).toEqual([]);
  });

  test(`through the ${way}, a shared result opens its deal on the host's page`, async ({
    page,
    publisher,
    daily,
  }) => {
    const url = publisher.url + path;
    await logIn(page, url, "north");
    await play(tableIn(page), daily.moves);
    await button(tableIn(page), "Share").click();
    const shared = await tableIn(page).getByRole("textbox", { name: "Text to share" }).inputValue();
    expect(shared.split("\n").at(-1)).toBe(`${url}?solitaire=paeckchen/${daily.date}`);

    await page.goto(`${url}?solitaire=spider-2/17`);
    await expect(tableIn(page).getByRole("button", { name: /2 suits.*No\. 17/s })).toBeVisible();
  });
}

test("the bot announces each win once, across its restarts", async ({
  service,
  owner,
  winner,
  daily,
}, info) => {
  const { id } = await owner.createLeague({ name: "Chat" });
  const args = [
    "examples/feed-bot.js",
    id,
    "--api",
    service.url,
    "--cursor",
    info.outputPath("cursor"),
    "--once",
  ];
  const run = () => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
  const deal = `won Päckchen of ${daily.date} in ${daily.par} moves`;

  expect(run()).toBe("");
  await winner({ league: id, name: "First" });
  await winner({ league: id, assisted: true });
  expect(run()).toBe(`★★★ First ${deal}\n★ Someone ${deal}\n`);
  await winner({ league: id, name: "Third" });
  expect(run()).toBe(`★★★ Third ${deal}\n`);
  expect(run()).toBe("");

  await owner.deleteLeague(id);
  expect(run).toThrow(/unknown-league/);
});
