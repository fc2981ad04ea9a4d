import AxeBuilder from "@axe-core/playwright";
import { formatLog, Game, parseLog, splitMix32 } from "../../../engine/index.js";
import { review, solve } from "../../../solver/index.js";
import { example, expect, gameAfter, test } from "./fixtures.js";

const WON = example("spider-1");
const LOST = example("spider-1", "stock left and under ten cards on the table");

test.use({ viewport: { width: 360, height: 640 } });

const slider = (table) => table.element.getByRole("slider", { name: "Timeline" });
const finished = async (table) => {
  await expect(slider(table)).toBeVisible();
  await expect(table.notice.getByRole("progressbar")).toHaveCount(0, { timeout: 90_000 });
};

test("a lost game is walked through to its losing move, which can be retried", async ({ page, open }) => {
  const { moments } = review(gameAfter(LOST), parseLog(LOST.moves));
  const { at } = moments.find(({ kind }) => kind === "lost");
  const table = await open(LOST.attributes);
  await table.call("load", LOST.moves);
  await table.button("Review").click();
  await finished(table);
  await expect(table.notice).toContainText(new RegExp(`ove ${at + 1}\\b`));
  await expect(table.element.locator("[data-moment]")).toHaveCount(moments.length);

  await table.button("Walk through").click();
  await expect(slider(table)).toHaveValue(String(moments[0].at));
  await slider(table).fill(String(at));
  await expect(table.notice).toContainText(/(A mistake|Bad luck): the cards in sight/);
  await expect(table.spoken).toContainText("A win is kept by");
  for (const name of ["Earlier", "Later", "Close", "Retry from here"]) {
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  }
  expect((await new AxeBuilder({ page }).include("solitaire-table").analyze()).violations).toEqual([]);
  expect(await table.get("moves")).toBe(LOST.moves);

  await table.button("Retry from here").click();
  expect(await table.get("moves")).toBe(LOST.tokens.slice(0, at).join(" "));
  expect(await table.call("redo")).toBe(true);
});

test("a review leaves a win as it was won, and makes the next go assisted", async ({ open }) => {
  const table = await open(WON.attributes);
  await table.call("load", WON.moves);
  expect(await table.heard("record")).toMatchObject({ assisted: false });
  await table.dialog.getByRole("button", { name: "Review" }).click();
  await finished(table);
  await table.button("Close").click();
  await expect(table.element.locator(".title")).not.toContainText("assisted");
  await table.button("Results").click();
  await expect(table.dialog).not.toContainText("An assisted win");
  expect(await table.events("record")).toHaveLength(1);

  await table.call("load", formatLog(solve(gameAfter(WON)).moves));
  expect(await table.heard("record", 2)).toMatchObject({ assisted: true });
});

test("a review can be cancelled, and keeps what it has found", async ({ open }) => {
  const table = await open('variant="spider-4" seed="1"');
  await table.call("load", "d d d d");
  await table.button("Menu").click();
  await table.button("Give up and review").click();
  await expect(table.notice).toContainText("missed");
  await table.button("Cancel").click();
  await expect(table.notice).toContainText("The review was stopped");
  await table.button("Later").click();
  await expect(table.notice).toContainText("the deal buried a chance in plain sight");
});

test("in Päckchen it shows where each move over par went", async ({ open }) => {
  const game = Game.fromSeed("paeckchen", 2);
  const par = solve(game).moves.length;
  const draw = splitMix32(1);
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    game.play(moves[draw() % moves.length]);
  }
  const table = await open('variant="paeckchen" seed="2"');
  await table.call("review", game.log);
  await expect(table.notice).toContainText(`${game.moves.length - par} moves went over par.`);
  await table.button("Walk through").click();
  await expect(table.notice).toContainText(/over par\..* Better: /);
});

test("a retry in someone else's game does not lose the visitor's own", async ({ open }) => {
  const table = await open(WON.attributes);
  await table.call("load", "d d");
  await table.call("review", WON.moves);
  await slider(table).fill("1");
  await table.button("Retry from here").click();
  expect(await table.get("moves")).toBe(WON.tokens[0]);
  await table.call("undo");
  await table.call("undo");
  expect(await table.get("moves")).toBe("d d");
});
