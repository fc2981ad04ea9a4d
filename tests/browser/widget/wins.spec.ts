// The results, and what they say of a win on its way to the server.
import { randomUUID } from "node:crypto";
import { createClient } from "../../../client/index.js";
import { formatLog } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { expectSound } from "../leagues/helpers.js";
import { longerWin, shortestWin } from "../site/helpers.js";
import { winningLog } from "../support/library.js";
import { example, expect, gameAfter, problem, test } from "./fixtures.js";

const SPIDER = example("spider-1");
const DETAILS = "Rank, name and details";
const tile = (table, name) => table.dialog.locator(`dt:text-is("${name}") + dd`);
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

/** The wins that the page has posted, whatever became of them. */
function watchPosts(page) {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON()));
  return posts;
}

async function winDeal(table, nth = 1) {
  const deal = await table.heard("ready", nth);
  await table.call("load", winningLog(deal.variant, deal.seed));
  return deal;
}

test("a day leads from one daily to the next, under one streak", { tag: "@journey" }, async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const around = (tag) => tag.replace("></", '><p slot="results">Our sponsor</p></');
  const table = await open('variant="paeckchen" variants="paeckchen spider-1 spider-2"', { around });
  await expect(page.getByText("Our sponsor")).toBeHidden();
  await winDeal(table);
  await table.heard("record");
  await expect(table.dialog.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(page.getByText("Our sponsor")).toBeVisible();
  await expect(table.dialog).toContainText(/Tomorrow’s deals come in 1[78] hr/);
  await expect(table.dialog.getByRole("button")).toHaveText([
    "",
    /^Next: Spider \(1/,
    "Share",
    "Review",
    DETAILS,
  ]);
  await expect(table.dialog).not.toContainText(/verified|Par|Score/);

  await table.button("Next: Spider (1 suit)").press("Enter");
  await winDeal(table, 2);
  await table.button("Next: Spider (2 suits)").press("Enter");
  await winDeal(table, 3);
  await table.heard("record", 3);
  await expect(tile(table, "Streak")).toHaveText("1");

  // An open daily keeps the solver's line to itself, so nothing offers it.
  await table.button("Review").press("Enter");
  await expect(table.dialog.locator(".item")).toHaveText(["Go through it with the coach", "Watch my game"]);
  await table.button("Back").press("Enter");
  await table.button("Another deal").press("Enter");
  expect(await table.heard("ready", 4)).toMatchObject({ variant: "spider-2", date: null });
});

test("two stars offer another go at no cost, and the details give rank, name and board", async ({
  page,
  open,
  service,
}) => {
  const table = await open('variant="paeckchen" deal="2"');
  const deal = await table.heard("ready");
  const rival = createClient(service.url, { player: randomUUID() });
  await rival.submitWin({ ...deal, moves: shortestWin(deal.seed), name: "<img src=x>" });
  await table.set({ messages: { youWon: "Bravo", nextStar: "Aim for {0}." } });
  await table.call("load", longerWin(deal.seed));
  await expect(table.dialog).toContainText(new RegExp(`Bravo.*Aim for ${deal.target}\\.`, "s"));

  await table.button(DETAILS).press("Enter");
  await expect(tile(table, "Rank")).toHaveText("2");
  await expect(table.dialog.locator(".histogram")).toHaveAccessibleName(
    /^Players by their moves: \S+: 1, \S+: 1\.$/,
  );
  const name = table.dialog.getByRole("textbox", { name: "Your name" });
  await name.fill("Duru");
  await name.press("Enter");
  await expect(table.dialog).toContainText("Saved.");
  await table.button("Open board").press("Enter");
  await expect(table.dialog.getByRole("row").filter({ hasText: /\d/ })).toHaveText([
    /1\s*<img src=x>/,
    /2\s*Duru/,
  ]);

  await table.button("Close").press("Enter");
  // What the site's side bar leaves of a phone held sideways.
  await page.setViewportSize({ width: 540, height: 360 });
  await table.button("Results").press("Enter");
  await expect(table.button(DETAILS)).toBeInViewport({ ratio: 1 });
  await table.button("Try again").press("Enter");
  expect(await table.get("moves")).toBe("");
  await table.call("load", shortestWin(deal.seed));
  expect(await table.heard("record", 2)).toMatchObject({ stars: 3, assisted: false });
  await expect(table.dialog.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(table.button("Try again")).toHaveCount(0);
});

test("at 240 px the figures stay apart, and all of the shared text shows", async ({
  page,
  context,
  open,
  service,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 256, height: 560 });
  await page.addInitScript(() =>
    addEventListener("solitaire-share", () => Object.assign(window, { isShared: true })),
  );
  const table = await open('variant="spider-1" deal="3"', {
    around: (tag) => `<main><h1>Host</h1>${tag}</main>`,
  });
  // The line on file would count as assisted.
  await table.call("load", formatLog(solve(gameAfter(await table.heard("ready"))).moves));
  const { id, target, moveCount, stars } = await table.heard("record");
  await table.button("Share").press("Enter");
  await expect(table.dialog).toContainText("Copied.");
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), window.isShared])).toEqual([
    `♠ Spider (1 suit) · No. 3\n★★${stars === 3 ? "★" : "☆"} Won in ${moveCount} moves · Target ${target}\n${service.url}/wins/${id}`,
    true,
  ]);
  expect(await table.dialog.getByRole("textbox").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(
    0,
  );
  await expectSound(page);

  await table.button(DETAILS).press("Enter");
  await expect(tile(table, "Rank")).toBeVisible();
  const boxes = await table.dialog
    .locator(".tiles div")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const gaps = boxes
    .slice(1)
    .flatMap((box, index) => (box.top === boxes[index].top ? box.left - boxes[index].right : []));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(12);
});

test("the solver's line asks before it costs anything, and the player's own replay does not", async ({
  open,
}) => {
  const table = await open('variant="spider-1" deal="1"');
  const { par } = await winDeal(table);
  const title = table.element.locator(".title");
  const watch = async (name) => {
    await table.button("Review").press("Enter");
    await table.button(name).press("Enter");
  };
  await watch("Watch my game");
  await table.button("Step").press("Enter");
  await table.button("Step").press("Enter");
  await table.button("Back").press("Enter");
  await expect(table.figure("Moves")).toHaveText("1");
  await table.element.getByRole("slider").fill(String(par - 2));
  await table.button("Play").press("Enter");
  await expect(table.figure("Moves")).toHaveText(String(par));
  await table.button("Close").press("Enter");

  await table.button("Results").press("Enter");
  await watch("Watch the solver");
  await expect(table.notice).toContainText("assisted");
  await expect(table.element.getByRole("slider")).toHaveCount(0);
  await table.notice.locator(".action").first().press("Enter");
  await expect(table.element.getByRole("slider")).toHaveAttribute("max", String(par));
  await table.call("undo");
  await expect(title).toContainText("assisted");
});

test("a host's replay neither saves nor sends", async ({ page, open }) => {
  const posts = watchPosts(page);
  const table = await open(SPIDER.attributes, { until: null });
  expect(await table.call("replay", SPIDER.moves)).toBe(true);
  await table.element.getByRole("slider").fill("106");
  await table.button("Close").press("Enter");
  await expect(table.figure("Moves")).toHaveText("0");
  expect([posts, await table.events("win"), await storedKeys(page)]).toEqual([[], [], []]);
});

test("offline, the results count the streak, deal again and again, and the wins go later", async ({
  page,
  context,
  open,
}) => {
  const table = await open('variant="paeckchen" variants="paeckchen"');
  // What a table fetches after its first move, and the solver for the deals that are found on the device.
  await table.call("hint");
  await table.button("Menu").press("Enter");
  await table.button("Close").press("Enter");
  await context.setOffline(true);
  await winDeal(table);
  await expect(table.dialog).toContainText("Your win is kept");
  await expect(tile(table, "Streak")).toHaveText("1");
  for (const nth of [2, 3]) {
    await table.button("Another deal").press("Enter");
    await table.call("load", shortestWin((await table.heard("ready", nth)).seed));
  }
  const posts = watchPosts(page);
  await context.setOffline(false);
  await table.heard("record", 3);
  await expect(table.dialog).not.toContainText("Your win is kept");
  expect(posts).toHaveLength(3);
});

test("a win that the server puts off says why, and waits as told through a reload", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const capped = problem(503, "cap-reached", { "retry-after": "200" });
  await page.route("**/v1/wins", (route) => route.fulfill(capped), { times: 1 });
  const posts = watchPosts(page);
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  expect(await table.heard("error")).toEqual({ code: "cap-reached", message: "Refused: cap-reached." });
  await table.reload();
  await table.button("Results").press("Enter");
  await expect(table.dialog).toContainText("has had all that it can take today. Your win is kept");
  expect(posts).toHaveLength(1);
  await expect(async () => {
    await page.clock.fastForward(200_000);
    expect(await table.events("record")).toHaveLength(1);
  }).toPass();
});

test("a win that the API refuses for good is not sent again", async ({ page, open }) => {
  await page.route("**/v1/wins", (route) => route.fulfill(problem(410, "win-removed")));
  const posts = watchPosts(page);
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toContainText("The server did not take this win: Refused: win-removed.");
  await table.reload();
  await table.button("Results").press("Enter");
  expect(posts).toHaveLength(1);
});

test("a win that has been removed says so, and shows no rank", async ({ page, open, service }) => {
  await page.clock.install();
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  await createClient(service.url, { player: await table.get("player") }).erase();
  await table.button("Close").press("Enter");
  await page.clock.fastForward(10_000);
  await table.button("Results").press("Enter");
  await expect(table.dialog).toContainText("This win has been removed from the server.");
  await table.button(DETAILS).press("Enter");
  await expect(table.dialog.getByRole("textbox")).toBeVisible();
  await expect(tile(table, "Rank")).toHaveCount(0);
});

test("a closed daily says that it adds nothing to the streak, and shows both of its boards", async ({
  page,
  open,
}) => {
  // The device believes that it is still that day.
  await page.clock.setSystemTime("2026-12-01T12:00Z");
  const table = await open('variant="paeckchen" deal="2026-12-01"');
  await winDeal(table);
  await expect(table.dialog).toContainText("does not count for your streak");
  await table.button(DETAILS).press("Enter");
  await table.button("Open board").press("Enter");
  await expect(table.dialog).toContainText(/On the day\s*Nobody has a ranked win.*Since then/s);
  await expect(table.dialog.locator("tr.own")).toContainText("You");
});

test("no-record and no-storage hold a win back, and it goes as it was won once they are lifted", async ({
  page,
  open,
}) => {
  const posts = watchPosts(page);
  const table = await open('variant="paeckchen" deal="5" no-record no-storage');
  await winDeal(table);
  await expect(table.dialog).toContainText("This win is not sent to a server.");
  expect([posts, await storedKeys(page), await table.get("player")]).toEqual([[], [], null]);
  await table.call("undo");
  await table.call("hint");
  const moves = await table.get("moves");
  await table.set({ deal: 6 });
  await table.heard("ready", 2);

  await table.set({ noRecord: false });
  expect(await table.heard("record")).toMatchObject({ number: 5, assisted: false });
  expect(await storedKeys(page)).toEqual([]);
  const player = await table.get("player");
  await table.set({ noStorage: false });
  await table.reload();
  await table.set({ noStorage: false, noRecord: false });
  expect([await table.get("player"), await table.get("moves"), posts.length]).toEqual([player, moves, 1]);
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
