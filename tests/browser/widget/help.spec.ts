import { formatMove, GAMES, Game } from "../../../engine/index.js";
import { Adviser, solve } from "../../../solver/index.js";
import { driver, example, expect, gameAfter, test } from "./fixtures.js";

const SPIDER = example("spider-2");
const LOST = example("spider-1", "stock left and under ten cards on the table");
/** The solver can neither win this position nor exhaust it. */
const UNDECIDED = { attributes: 'variant="spider-4" seed="1"', moves: "d d d d" };

const followHints = (table) =>
  table.element.evaluate(async (element) => {
    while (element.result === "unfinished" && element.play(await element.hint()));
    return element.result;
  });

const title = (table) => table.element.locator(".title");

/** `agrees` answers the table's question about the stars. */
async function ask(table, question, { agrees = false } = {}) {
  await table.button("Menu").press("Enter");
  await table.button(question).press("Enter");
  if (agrees) await agree(table);
}

async function agree(table) {
  await expect(table.notice).toContainText("one star");
  await table.notice.getByRole("button").first().press("Enter");
}

test("only this game's help loads, when it is asked for, and its hints lead to the win", async ({
  page,
  open,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.tokens.slice(0, -30).join(" "));
  const helps = () => GAMES.filter((game) => asked.some((url) => url.includes(`/widget/${game}-`)));
  expect(helps()).toEqual([]);

  expect(await followHints(table)).toBe("won");
  expect(helps()).toEqual(["spider"]);
  expect(await table.heard("record")).toMatchObject({ assisted: true, rank: null });
});

test("a hint says first what it costs, and then gives a move and its reason", { tag: "@journey" }, async ({
  page,
  open,
}) => {
  const table = await open('variant="spider-1" seed="1"');
  await table.button("Hint").click();
  await expect(table.notice).toContainText("one star and no rank");
  await page.keyboard.press("Escape");
  await expect(title(table)).not.toContainText("assisted");

  await table.button("Hint").press("Enter");
  await table.button("Show the hint").press("Enter");
  await expect(table.notice).toContainText(
    /from Column \d+ to Column \d+\. It turns up a card in column \d+\./,
  );
  await expect(title(table)).toContainText("assisted");
  await table.button("Play it").press("Enter");
  await table.button("Hint").press("Enter");
  await expect(table.button("Play it")).toBeVisible();
  expect((await table.get("moves")).split(" ")).toHaveLength(1);
});

test("a plan stays on show while it is followed, and can be played at once", async ({ open }) => {
  const { game, hint } = await beforeLongPlan();
  const table = await open('variant="spider-1" seed="1"');
  await table.call("load", game.log);
  await table.call("hint");
  await expect(table.notice).toContainText(`Plan, move 1 of ${hint.moves.length}:`);
  await table.button("Play it").press("Enter");
  await expect(table.notice).toContainText(`Plan, move 2 of ${hint.moves.length}:`);
  await table.button("Play the plan").press("Enter");
  game.playAll(hint.moves);
  expect(await table.get("moves")).toBe(game.log);
  await expect(table.notice).toHaveCount(0);
});

test("hints in Päckchen give reasons, and reach par", async ({ open }) => {
  const table = await open('variant="paeckchen" deal="1"');
  const { par } = await table.heard("ready");
  await table.call("hint");
  await expect(table.notice).toContainText(
    new RegExp(`(It .+|No other move is left)\\. Fewest moves left: ${par}\\.`),
  );
  expect(await followHints(table)).toBe("won");
  expect((await table.heard("win")).moveCount).toBe(par);
});

test("help marks the deal assisted through undo, restart and reload, and no other deal", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("play", SPIDER.tokens[0]);
  await ask(table, "Can I still win?", { agrees: true });
  await expect(table.notice).toHaveText("Yes, you can still win.");
  await table.call("undo");
  await table.call("restart");
  await table.reload();
  await table.call("load", SPIDER.moves);
  expect(await table.heard("record")).toMatchObject({ assisted: true });

  await table.set({ variant: "spider-4" });
  await table.call("load", example("spider-4").moves);
  expect(await table.heard("record", 2)).toMatchObject({ assisted: false });
});

test("from a lost game it goes back to where a win was left", async ({ open }) => {
  const table = await open(LOST.attributes);
  await table.call("load", LOST.moves);
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("No win is possible from here.");
  await expect(title(table)).not.toContainText("assisted");
  await table.button("Take me back (counts as assisted)").press("Enter");
  await agree(table);
  await expect(table.notice).toContainText("from where you can win");
  await expect(title(table)).toContainText("assisted");

  const kept = (await table.get("moves")).split(" ").length;
  expect(await table.get("moves")).toBe(LOST.tokens.slice(0, kept).join(" "));
  expect(solve(gameAfter(LOST, LOST.tokens.slice(0, kept + 1))).status).not.toBe("won");
});

test("a search for the way back shows progress, and can be cancelled at no cost", async ({ page, open }) => {
  const table = await open(UNDECIDED.attributes);
  await table.call("load", UNDECIDED.moves);
  const progress = table.notice.getByRole("progressbar");
  for (const cancel of [() => page.keyboard.press("Escape"), () => table.button("Cancel").press("Enter")]) {
    await ask(table, "Take me back to where I could", { agrees: true });
    await expect(progress).toBeVisible();
    await cancel();
    await expect(progress).toHaveCount(0);
  }

  // A second table does the same search from the start, so by its end the first would have ended too.
  await page.evaluate(async ({ attributes, moves }) => {
    document.body.insertAdjacentHTML("beforeend", `<solitaire-table id="other" no-storage ${attributes}>`);
    await new Promise((resolve) => other.addEventListener("solitaire-ready", resolve));
    other.load(moves);
  }, UNDECIDED);
  const other = driver(page, page.locator("#other"));
  await ask(other, "Take me back to where I could", { agrees: true });
  await expect(other.notice).toContainText("from where you can win", { timeout: 90_000 });
  const first = driver(page, table.element.first());
  expect(await first.get("moves")).toBe(UNDECIDED.moves);
  await expect(title(first)).not.toContainText("assisted");
});

test("an answer that tells nothing about the play asks nothing and costs nothing", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  await table.button("Menu").press("Enter");
  await expect(table.button("Can I still win?")).toBeVisible();
  await expect(table.button("Take me back to where I could")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Yes, you can still win.");
  await expect(title(table)).not.toContainText("assisted");

  await table.set({ variant: "paeckchen", seed: 2 });
  await expect(title(table)).toContainText("Päckchen");
  await table.call("play", formatMove(Game.fromSeed("paeckchen", 2).legalMoves()[0]));
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Yes, you can still win.");
  await expect(title(table)).not.toContainText("assisted");
});

test("an unwinnable Päckchen gets no hint, but the truth and a way on", async ({ open }) => {
  const table = await open('variant="paeckchen" seed="3"');
  expect(await table.call("hint")).toBeNull();
  await expect(table.notice).toContainText("This deal cannot be won, whatever the order of moves.");
  await expect(table.button("Play a winnable deal")).toBeVisible();
  await expect(title(table)).not.toContainText("assisted");
});

test("where the solver gives up, only the button offers a move, and calls it unproven", async ({ open }) => {
  const table = await open(UNDECIDED.attributes);
  await table.call("load", UNDECIDED.moves);
  expect(await table.call("hint")).toBeNull();
  await expect(table.notice).toContainText("Not sure");
  await ask(table, "Can I still win?", { agrees: true });
  await expect(table.notice).toContainText("Not sure");
  await expect(title(table)).not.toContainText("assisted");

  await table.button("Hint").press("Enter");
  await agree(table);
  await expect(table.notice).toContainText("Unproven");
  await expect(title(table)).toContainText("assisted");
  await table.button("Play it").press("Enter");
  expect((await table.get("moves")).split(" ")).toHaveLength(5);
});

test("a move cancels the question, and its answer is never shown", async ({ page, open }) => {
  const held = new Promise((resolve) => page.route("**/widget/spider-*", resolve));
  const table = await open(SPIDER.attributes);
  const hint = table.call("hint");
  const route = await held;
  await table.call("play", "d");
  await route.continue();
  expect(await hint).toBeNull();
  await expect(table.notice).toHaveCount(0);
  await expect(title(table)).not.toContainText("assisted");
});

async function beforeLongPlan() {
  const game = Game.fromSeed("spider-1", 1);
  const adviser = new Adviser(game);
  for (;;) {
    const hint = await adviser.hint(game.moves);
    if (hint.moves.length >= 3) return { game, hint };
    game.play(hint.move);
  }
}
