import { formatMove, Game, splitMix32 } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { example, expect, gameAfter, test } from "./fixtures.js";

const SPIDER = example("spider-2");
const LOST = example("spider-1", "stock left and under ten cards on the table");

const followHints = (table) =>
  table.element.evaluate(async (element) => {
    while (element.result === "unfinished" && element.play(await element.hint()));
    return element.result;
  });

async function ask(table, question) {
  await table.button("Menu").click();
  await table.button(question).click();
}

test("the solver loads when asked for, and its hints follow one line to the win", async ({ page, open }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const table = await open(SPIDER.attributes);
  await table.call("play", SPIDER.tokens[0]);
  expect(asked.filter((url) => url.includes("/help-"))).toEqual([]);

  await table.button("Hint").click();
  await table.button("Play it").click();
  expect(await followHints(table)).toBe("won");
  const line = solve(gameAfter(SPIDER, SPIDER.tokens[0])).moves.map(formatMove);
  expect(await table.get("moves")).toBe([SPIDER.tokens[0], ...line].join(" "));
  expect(await table.heard("record")).toMatchObject({ assisted: true, rank: null });
});

test("hints in Päckchen reach par", async ({ open }) => {
  const table = await open('variant="paeckchen" deal="1"');
  const { par } = await table.heard("ready");
  await table.call("hint");
  await expect(table.notice).toContainText(`Fewest moves left: ${par}.`);
  expect(await followHints(table)).toBe("won");
  await expect(table.dialog).toContainText("Exactly par.");
});

test("help marks the deal assisted through undo, restart and reload, and no other deal", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("play", SPIDER.tokens[0]);
  await ask(table, "Can I still win?");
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
  await table.button("Take me back to where I could").click();
  await expect(table.notice).toContainText("from where you can win");

  const kept = (await table.get("moves")).split(" ").length;
  expect(await table.get("moves")).toBe(LOST.tokens.slice(0, kept).join(" "));
  expect(solve(gameAfter(LOST, LOST.tokens.slice(0, kept + 1))).status).not.toBe("won");
  expect(await followHints(table)).toBe("won");
});

test("an unwinnable Päckchen gets no hint, but the truth and a way on", async ({ open }) => {
  const table = await open('variant="paeckchen" seed="3"');
  expect(await table.call("hint")).toBeNull();
  await expect(table.notice).toContainText("This deal cannot be won, whatever the order of moves.");
  await expect(table.button("Play a winnable deal")).toBeVisible();
});

test("where the solver gives up, the table is not sure", async ({ open }) => {
  const { seed, game } = beyondTheSolver();
  const table = await open(`variant="spider-4" seed="${seed}"`);
  await table.call("load", game.log);
  await ask(table, "Can I still win?");
  await expect(table.notice).toContainText("Not sure", { timeout: 60_000 });
});

test("a move cancels the question, and its answer is never shown", async ({ page, open }) => {
  const held = new Promise((resolve) => page.route("**/widget/help-*", resolve));
  const table = await open(SPIDER.attributes);
  const hint = table.call("hint");
  const route = await held;
  await table.call("play", "d");
  await route.continue();
  expect(await hint).toBeNull();
  await expect(table.notice).toHaveCount(0);
  await expect(table.element.locator(".title")).not.toContainText("assisted");
});

/** Careless play in four suits soon reaches a position that a hint's budget does not decide. */
function beyondTheSolver() {
  for (let seed = 1; seed < 100; seed++) {
    const game = Game.fromSeed("spider-4", seed);
    const draw = splitMix32(seed);
    for (let i = 0; i < 12; i++) game.play(game.legalMoves()[draw() % game.legalMoves().length]);
    if (solve(game).status === "gave-up") return { seed, game };
  }
  throw new Error("The solver decided every position: make these harder.");
}
