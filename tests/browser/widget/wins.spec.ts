import { randomUUID } from "node:crypto";
import { createClient } from "../../../client/index.js";
import { formatLog } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { winningLog } from "../support/library.js";
import { example, expect, gameAfter, problem, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const solution = (deal) => formatLog(solve(gameAfter(deal)).moves);
const tile = (table, name) => table.dialog.locator(`dt:text-is("${name}") + dd`);
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

/** The wins that the page has posted, whatever became of them. */
function watchPosts(page) {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON()));
  return posts;
}

test("a game survives a reload, with what could be redone", async ({ open }) => {
  const table = await open('variant="spider-2" deal="random"');
  const deal = await table.heard("ready");
  await table.call("load", "d d d");
  await table.call("undo");
  expect(await table.reload()).toEqual(deal);
  expect(await table.get("moves")).toBe("d d");
  await table.call("redo");
  expect(await table.get("moves")).toBe("d d d");
});

test("records in the first release's format open", async ({ page, open, service }) => {
  const secret = randomUUID();
  const submission = { variant: "paeckchen", seed: 2, moves: example("paeckchen").moves, assisted: false };
  const records = {
    "game:spider-1:1": { moves: "d d", future: "d", assisted: true, elapsed: 3_600_000 },
    [`player:${service.url}`]: { secret },
    [`win:${service.url} paeckchen 2 ${submission.moves}`]: { submission, player: secret },
    preferences: { fourColour: false, tapSelects: true },
  };
  const table = await open(SPIDER.attributes);
  await page.evaluate((records) => {
    for (const [key, value] of Object.entries(records))
      localStorage[`daily-solitaire:1:${key}`] = JSON.stringify(value);
  }, records);
  await table.reload();
  await table.call("redo");
  expect([await table.get("moves"), await table.get("player")]).toEqual(["d d d", secret]);
  await expect(table.figure("Time")).toHaveText(/^6\d:/);
  await expect(table.element.locator(".title")).toContainText("assisted");
  expect(await table.heard("record")).toMatchObject({ variant: "paeckchen", seed: 2 });
});

test("a win made offline is announced, kept, and sent once when the network is back", async ({
  page,
  context,
  open,
  service,
}) => {
  const table = await open(SPIDER.attributes);
  await context.setOffline(true);
  await table.call("load", SPIDER.moves);
  await expect(table.notice).toContainText("You won in 106 moves! Your win is kept");

  const posts = watchPosts(page);
  await context.setOffline(false);
  const win = await table.heard("record");
  await table.reload();
  await table.call("undo");
  await table.call("redo");
  await expect(table.dialog).toContainText("verified");
  expect(posts).toHaveLength(1);
  const { wins } = await createClient(service.url, { player: await table.get("player") }).myWins();
  expect(wins.map(({ id }) => id)).toEqual([win.id]);
});

for (const [status, code] of [
  [429, "rate-limited"],
  [503, "database-down"],
]) {
  test(`a win that meets a ${status} waits as told, through a reload`, async ({ page, open }) => {
    await page.clock.install();
    await page.route(
      "**/v1/wins",
      (route) => route.fulfill(problem(status, code, { "retry-after": "200" })),
      { times: 1 },
    );
    const posts = watchPosts(page);
    const table = await open(SPIDER.attributes);
    await table.call("load", SPIDER.moves);
    await table.heard("error");
    expect(await table.events("error")).toEqual([{ code, message: `Refused: ${code}.` }]);
    await expect(table.dialog).toContainText("Your win is kept");

    await table.reload();
    await table.button("Results").click();
    await expect(table.dialog).toContainText("Your win is kept");
    expect(posts).toHaveLength(1);
    await expect(async () => {
      await page.clock.fastForward(200_000);
      expect(await table.events("record")).toHaveLength(1);
    }).toPass();
    await expect(table.dialog).toContainText("verified");
  });
}

test("a win that the API refuses for good is not sent again", async ({ page, open }) => {
  await page.route("**/v1/wins", (route) => route.fulfill(problem(410, "win-removed")));
  const posts = watchPosts(page);
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toContainText("The server did not take this win: Refused: win-removed.");
  await table.reload();
  await table.button("Results").click();
  expect(posts).toHaveLength(1);
});

test("a daily finished after midnight counts for its own date, and the new one is offered", async ({
  page,
  open,
}) => {
  const table = await open('variant="paeckchen"');
  const deal = await table.heard("ready");
  const tokens = solution(deal).split(" ");
  const midnight = Date.parse(deal.date) + 86_400_000;
  await page.clock.setFixedTime(midnight - 60_000);
  await table.call("load", tokens.slice(0, -1));

  // The server's clock cannot be moved, so its next daily is played by a numbered deal.
  const tomorrow = new Date(midnight).toJSON().slice(0, 10);
  await page.clock.setFixedTime(midnight + 60_000);
  await page.route("**/v1/daily/paeckchen?*", async (route) => {
    const response = await route.fetch({
      url: route
        .request()
        .url()
        .replace(/daily.*/, "deals/paeckchen/1"),
    });
    await route.fulfill({ response, json: { ...(await response.json()), number: null, date: tomorrow } });
  });
  expect(await table.reload()).toEqual(deal);
  await table.call("play", tokens.at(-1));
  expect(await table.heard("record")).toMatchObject({ date: deal.date });
  await expect(tile(table, "Streak")).toHaveText("1");
  await table.dialog.getByRole("button", { name: "Play today’s deal" }).click();
  expect(await table.heard("ready", 2)).toMatchObject({ date: tomorrow });
});

test("the results give stars, rank, a name, the open board and a text to share", async ({
  context,
  open,
  service,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const table = await open('variant="paeckchen" deal="2"');
  const deal = await table.heard("ready");
  const rival = createClient(service.url, { player: randomUUID() });
  await rival.submitWin({ ...deal, moves: solution(deal), name: "<img src=x>" });

  const game = gameAfter(deal);
  while (game.result === "unfinished") game.play(game.legalMoves().at(-1));
  await table.call("load", game.log);
  await expect(tile(table, "Rank")).toHaveText("2");
  await expect(table.dialog.locator(".stars")).toHaveAccessibleName("2 of 3 stars");
  await expect(table.dialog).toContainText(`The third star is for ${deal.target} moves or fewer.`);
  await expect(table.dialog.locator(".histogram")).toHaveAccessibleName(
    /^Players by their moves: \S+: 1, \S+: 1\.$/,
  );
  await expect(table.dialog.locator(".histogram .own")).toHaveCSS("height", "44px");

  const name = table.dialog.getByRole("textbox", { name: "Your name" });
  await name.fill("x".repeat(25));
  await name.press("Enter");
  await expect(table.dialog).toContainText("That name cannot be used.");
  await name.fill("Duru");
  await name.press("Enter");
  await expect(table.dialog).toContainText("Saved.");

  await table.button("Share").click();
  await expect(table.dialog).toContainText("Copied.");
  const { id } = await table.heard("record");
  expect(await table.element.evaluate(() => navigator.clipboard.readText())).toBe(
    `♠ Päckchen · No. 2\n★★☆ Won in ${game.moves.length} moves · Target ${deal.target}\n${service.url}/wins/${id}`,
  );

  await table.button("Open board").click();
  await expect(table.dialog).toContainText("programs too");
  await expect(table.dialog.getByRole("row").filter({ hasText: /\d/ })).toHaveText([
    /1\s*<img src=x>/,
    /2\s*Duru/,
  ]);
});

test("the best of two wins has three stars, and fewer moves than all others", async ({ open, service }) => {
  const table = await open('variant="paeckchen" deal="12"');
  const deal = await table.heard("ready");
  const game = gameAfter(deal);
  while (game.result === "unfinished") game.play(game.legalMoves().at(-1));
  expect(game.moves.length).toBeGreaterThan(deal.par);
  await createClient(service.url, { player: randomUUID() }).submitWin({ ...deal, moves: game.log });
  await table.call("load", solution(deal));
  await expect(table.dialog.locator(".stars")).toHaveText("★★★");
  await expect(table.dialog).toContainText("Fewer moves than 100% of the other players.");
});

test("a replay steps and plays, and neither saves nor sends", async ({ page, open }) => {
  const posts = watchPosts(page);
  const table = await open(SPIDER.attributes, { until: null });
  expect(await table.call("replay", SPIDER.moves)).toBe(true);
  await table.button("Step").click();
  await table.button("Step").click();
  await table.button("Back").click();
  await expect(table.figure("Moves")).toHaveText("1");
  await table.stock.click();
  await table.element.getByRole("slider").fill("104");
  await table.button("Play").click();
  await expect(table.figure("Moves")).toHaveText("106");
  await table.button("Close").click();
  await expect(table.figure("Moves")).toHaveText("0");
  expect([posts, await table.events("win"), await storedKeys(page)]).toEqual([[], [], []]);
});

test("the solver's line is shown once the API gives it", async ({ open }) => {
  const table = await open();
  await table.call("load", solution(await table.heard("ready")));
  await table.button("Watch the solver").click();
  await expect(table.dialog.locator(".feedback")).toContainText(/once this daily has closed|no line/);

  await table.set({ deal: 1 });
  const deal = await table.heard("ready", 2);
  await table.call("load", solution(deal));
  await table.button("Watch the solver").click();
  await expect(table.element.getByRole("slider")).toHaveAttribute(
    "max",
    String(winningLog("spider-1", deal.seed).split(" ").length),
  );
});

test("no-record and no-storage hold everything back until they are lifted", async ({ page, open }) => {
  const posts = watchPosts(page);
  const table = await open(`${SPIDER.attributes} no-record no-storage`);
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toContainText("This win is not sent to a server.");
  expect([posts, await storedKeys(page), await table.get("player")]).toEqual([[], [], null]);

  await table.element.evaluate((element) => element.removeAttribute("no-record"));
  await table.heard("record");
  expect(await storedKeys(page)).toEqual([]);
  const player = await table.get("player");
  await table.set({ noStorage: false });
  await table.reload();
  await table.set({ noStorage: false, noRecord: false, seed: null });
  await table.set({ seed: 1 });
  expect([await table.get("player"), await table.get("result"), posts.length]).toEqual([player, "won", 1]);
});

test("the host can set the player, and a visitor can bring one from elsewhere", async ({ open, service }) => {
  const [hosts, brought] = [randomUUID(), randomUUID()];
  const table = await open(SPIDER.attributes);
  await table.button("Menu").click();
  await table.button("Your player").click();
  await table.dialog.getByRole("textbox").fill(brought);
  await table.dialog.getByRole("textbox").press("Enter");
  await table.button("Use this secret").click();
  expect(await table.get("player")).toBe(brought);

  await table.set({ player: "short" });
  expect(await table.heard("error")).toMatchObject({ code: "invalid-player" });
  await table.set({ player: hosts });
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  expect((await createClient(service.url, { player: hosts }).me()).wins).toBe(1);
});

test("a secret that another replaces is shown, so that its streaks are not lost", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  const first = await table.get("player");
  await table.button("Close").click();
  await table.button("Menu").click();
  await table.button("Your player").click();

  const input = table.dialog.getByRole("textbox", { name: "Use another secret" });
  for (const other of [randomUUID(), randomUUID()]) {
    await input.fill(other);
    await input.press("Enter");
    await table.button("Use this secret").click();
    expect(await table.get("player")).toBe(other);
    await expect(table.dialog.getByRole("group", { name: "The one before" })).toContainText(first);
  }
});
