import { parseMove } from "../../../engine/index.js";
import { example, expect, gameAfter, test } from "./fixtures.js";
import { drag, endsOf, prefer } from "./gestures.js";

const SPIDER = example("spider-1");
const PAECKCHEN = example("paeckchen");

test("Undo, Redo and Restart keep the moves and the buttons in step", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await expect(table.button("Undo")).toBeDisabled();
  await table.call("load", SPIDER.tokens.slice(0, 3));
  await table.button("Undo").click();
  await expect(table.figure("Moves")).toHaveText("2");
  await table.button("Redo").click();
  await expect(table.button("Redo")).toBeDisabled();
  await table.button("Restart").click();
  await expect(table.figure("Moves")).toHaveText("0");
  await table.button("Undo").click();
  await expect(table.figure("Moves")).toHaveText("3");
});

test("a first game's lesson covers nothing, blocks no move, costs no star, and comes once", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const table = await open(PAECKCHEN.attributes);
  const lesson = table.element.getByRole("group", { name: "How to play" });
  await expect(lesson.locator(".present")).toContainText("from Ace to King");
  await expect(table.element.locator(".card.taught")).toHaveCount(4);
  const lowest = () =>
    table.element
      .locator(".card")
      .evaluateAll((cards) => Math.max(...cards.map((card) => card.getBoundingClientRect().bottom)));
  await expect.poll(lowest).toBeLessThanOrEqual((await lesson.boundingBox()).y);

  await table.pile(1).press("Escape");
  await drag(page, ...(await endsOf(table, gameAfter(PAECKCHEN), parseMove(PAECKCHEN.tokens[0]))));
  expect(await table.heard("move")).toMatchObject({ moveCount: 1, assisted: false });
  await expect(lesson.locator(".present")).toContainText("its own suit");
  await table.button("Next rule").press("Enter");
  await table.button("Got it").press("Enter");
  await expect(lesson).toHaveCount(0);
  await table.reload();
  await expect(table.cards(2)).not.toHaveCount(0);
  await expect(lesson).toHaveCount(0);
});

test("the target explains itself, and the settings reach the felt", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const table = await open('variant="klondike-1" deal="1"');
  const { target } = await table.heard("ready");
  await table.button(`Target ${target}`).click();
  await expect(table.notice).toContainText(`The target, ${target} moves, is`);

  const look = async () => {
    await table.stock.click();
    const rank = await table.cards(1).locator("path").first().boundingBox();
    return {
      isStockLeft: (await table.stock.boundingBox()).x < (await table.pile(4).boundingBox()).x,
      hasLargeRanks: rank.height > (await table.cards(1).boundingBox()).width * 0.3,
      hasClock: await table.figure("Time").isVisible(),
      hasSounded: await page.evaluate(() => tones > 0),
    };
  };
  await prefer(page, { safeCards: false });
  await table.reload();
  expect(await look()).toEqual({
    isStockLeft: true,
    hasLargeRanks: false,
    hasClock: true,
    hasSounded: false,
  });
  await table.button("Menu").click();
  await table.button("Settings").press("Enter");
  for (const name of ["Right-handed", "Larger ranks", "Hide the clock", "Quiet sounds"])
    await table.dialog.getByLabel(name).press("Space");
  await page.keyboard.press("Escape");
  expect(await look()).toEqual({
    isStockLeft: false,
    hasLargeRanks: true,
    hasClock: false,
    hasSounded: true,
  });
});

test("methods and events keep to the interface", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  expect(await table.heard("ready")).toMatchObject({
    variant: "spider-1",
    seed: 1,
    status: "unchecked",
    par: null,
  });
  expect(await table.call("play", " D ")).toBe(true);
  expect(await table.events("move")).toMatchObject([{ move: "d", moves: "d", moveCount: 1, score: 499 }]);

  for (const [method, input, code] of [
    ["play", "3-3", "illegal-move"],
    ["play", "undo", "unreadable-log"],
    ["play", "d d", "unreadable-log"],
    ["load", "d d d d d d", "illegal-move"],
    ["load", null, "unreadable-log"],
    ["replay", "r", "illegal-move"],
  ]) {
    expect(await table.call(method, input)).toBe(false);
    expect((await table.events("error")).at(-1)).toEqual({ code, message: expect.any(String) });
  }
  expect(await table.get("moves")).toBe("d");

  await table.call("load", SPIDER.tokens.slice(0, -1));
  await table.call("play", SPIDER.tokens.at(-1));
  expect(await table.get("result")).toBe("won");
  expect(await table.events("win")).toMatchObject([
    { move: SPIDER.tokens.at(-1), moves: SPIDER.moves, moveCount: 106, score: 1194 },
  ]);
  expect(await table.events("change")).toHaveLength(3);
});

test("the timer starts with the first move, and pauses while the page or the table is hidden", async ({
  page,
  open,
}) => {
  await page.clock.install({ time: 0 });
  const table = await open(SPIDER.attributes);
  await page.clock.pauseAt(600_000);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await table.call("play", "d");
  await page.clock.runFor(5000);
  await hide(true);
  await page.clock.runFor(60_000);
  await hide(false);
  await page.clock.runFor(2000);
  await table.call("play", "d");
  await expect(table.figure("Time")).toHaveText("0:07");

  await table.set({ hidden: true });
  await expect(table.pile(1)).toHaveCount(0);
  await page.clock.runFor(60_000);
  await table.set({ hidden: false });
  await table.call("play", "d");
  await expect(table.figure("Time")).toHaveText("0:07");
});

test("a redeal while a move remains shows that move", async ({ open }) => {
  const table = await open(PAECKCHEN.attributes);
  await table.stock.click();
  await expect(table.notice).toContainText(/only when no move is left\. \w+ of \w+ from Packet \d+ to /);
  const [move] = gameAfter(PAECKCHEN).legalMoves();
  await expect(table.element.locator(".lifted").first()).toHaveAttribute("data-in", String(move.from + 1));
  await expect(table.element.locator(".target")).toHaveCount(1);
});

test("a loss in Spider gives its cause, and undo", async ({ open }) => {
  const { attributes, tokens } = example("spider-1", "stock left and under ten cards on the table");
  const table = await open(attributes);
  await table.call("load", tokens.slice(0, -1));
  await table.call("play", tokens.at(-1));
  expect(await table.heard("lose")).toMatchObject({ moveCount: tokens.length });
  await expect(table.spoken).toContainText("too few cards");
  await table.notice.getByRole("button", { name: "Undo" }).click();
  expect(await table.get("result")).toBe("unfinished");
});

test("one press makes a string of empty redeals, and a lost Päckchen offers a winnable deal", async ({
  open,
}) => {
  const table = await open('variant="paeckchen" seed="31"');
  await table.stock.click();
  expect(await table.get("moves")).toBe("r r");
  await expect(table.notice).toContainText("the redeal repeats an earlier one");
  await table.button("Undo").click();
  expect(await table.get("moves")).toBe("");
  await table.button("Redo").click();
  await table.button("Play a winnable deal").click();
  expect(await table.heard("ready", 2)).toMatchObject({ variant: "paeckchen", status: "winnable" });
});

test("a game says so when it reaches 5,000 moves", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  const { tokens } = example("spider-2", "a stock deal with a column empty");
  const game = gameAfter({ variant: "spider-2", seed: 1 }, tokens.slice(0, -1));
  const empty = game.position.piles.findIndex((pile) => pile.length === 0);
  const swing = game.legalMoves().find(({ from, to }) => {
    const trial = game.copy();
    return (
      to === empty &&
      !trial.play({ kind: "pile", from, to, count: 1 }) &&
      !trial.play({ kind: "pile", from: to, to: from, count: 1 })
    );
  });
  while (game.moves.length < 5000)
    game.playAll([
      { ...swing, count: 1 },
      { ...swing, from: swing.to, to: swing.from, count: 1 },
    ]);
  await table.set({ variant: "spider-2" });
  await table.heard("ready", 2);
  await table.call("load", game.log);
  await expect(table.notice).toHaveText("A game holds at most 5,000 moves.");
});

test("unchecked and unwinnable seeds are labelled", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  await expect(table.element.locator(".title")).toContainText("Seed 1 · unchecked");
  await page.route("**/v1/seeds/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), status: "unwinnable" } });
  });
  await table.reload();
  await expect(table.element.locator(".title")).toContainText("Seed 1 · cannot be won");
});

test("the picker opens another variant by number and at random", async ({ open, service }) => {
  const table = await open();
  const choose = async (...names) => {
    await table.element.locator(".title").press("Enter");
    for (const name of names) await table.dialog.getByRole("radio", { name }).press("Space");
  };
  await choose("Päckchen");
  await table.dialog.getByLabel("Deal number", { exact: true }).fill("3");
  await table.dialog.getByLabel("Deal number", { exact: true }).press("Enter");
  const third = await (await fetch(`${service.url}/v1/deals/paeckchen/3`)).json();
  expect(await table.heard("ready", 2)).toEqual(third);
  await expect(table.figure("Target")).toHaveText(String(third.target));

  await choose("Spider", "2 suits");
  await table.button("Random deal").click();
  const random = await table.heard("ready", 3);
  expect(random).toMatchObject({ variant: "spider-2", status: "winnable" });

  await choose("2 suits");
  await table.dialog.getByLabel("Deal number", { exact: true }).fill("999999");
  await expect(table.dialog.locator("input:out-of-range")).toBeVisible();
  await table.button("Play: Deal number").click();
  await expect(table.dialog).toBeVisible();
  await expect(table.element.locator(".title")).toContainText(`No. ${random.number}`);
});

test("the language is the page's until the table has its own", async ({ page, open }) => {
  const table = await open(PAECKCHEN.attributes, { html: 'lang="de-AT"' });
  await table.button("Menü").click();
  await table.button("Regeln und Tipps").click();
  await expect(table.dialog).toContainText("Ein leeres Päckchen nimmt nichts auf.");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "nl"));
  await expect(table.dialog).toContainText("An empty packet takes nothing.");
  await table.set({ lang: "de" });
  await expect(table.dialog).toHaveAccessibleName("Regeln und Tipps");
});

test("the no- attributes take away what they name", async ({ page, open }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const table = await open(`${SPIDER.attributes} no-hints no-picker no-leaderboard`);
  expect(await table.call("hint")).toBeNull();
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  await expect(table.dialog).toBeVisible();
  await expect(table.element.getByText(/Open board|Another deal|solver|Hint|Review/)).toHaveCount(0);
  await table.button("Close").click();
  await table.call("undo");
  await table.button("Menu").click();
  await expect(table.dialog.locator("button.item")).toHaveText(["Rules and tips", "Settings", "Your player"]);
  expect(asked.filter((url) => /leaderboard|help/.test(url))).toEqual([]);
});
