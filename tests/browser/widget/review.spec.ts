import AxeBuilder from "@axe-core/playwright";
import { formatLog, parseLog } from "../../../engine/index.js";
import { review, solve } from "../../../solver/index.js";
import { PAECKCHEN_DETOUR, SPIDER_2_LOST, SPIDER_2_UNDECIDED } from "../../solver/logs.js";
import { example, expect, gameAfter, test } from "./fixtures.js";

const WON = example("spider-1");

test.use({ viewport: { width: 360, height: 640 } });

const attributesOf = ({ variant, seed }) => `variant="${variant}" seed="${seed}"`;
const slider = (table) => table.element.getByRole("slider", { name: "Timeline" });
const marks = (table, kind) => table.element.locator(`.arrows .${kind}`);
const press = (table, name) => table.button(name).press("Enter");

async function finished(table) {
  await expect(slider(table)).toBeVisible();
  await expect(table.notice.getByRole("progressbar")).toHaveCount(0, { timeout: 90_000 });
}

async function agree(table) {
  await expect(table.notice).toContainText("one star");
  await table.notice.getByRole("button").first().press("Enter");
}

test("a losing move is shown beside the better one, and retried with that advice", {
  tag: "@journey",
}, async ({ page, open }) => {
  const tokens = SPIDER_2_LOST.moves.split(" ");
  const { moments } = review(gameAfter(SPIDER_2_LOST), parseLog(tokens));
  const { at, better } = moments.find(({ kind }) => kind === "lost");
  const table = await open(attributesOf(SPIDER_2_LOST));
  await table.call("load", SPIDER_2_LOST.moves);
  await press(table, "Review");
  await agree(table);
  await finished(table);
  await expect(table.notice).toContainText(`Move ${at + 1} lost the game.`);
  await expect(table.element.locator("[data-moment]")).toHaveCount(moments.length);

  await slider(table).fill(String(at));
  await expect(table.notice).toContainText(/the cards in sight .* Played: .* This keeps a win: /);
  await expect(marks(table, "played").first()).toBeAttached();
  await expect(marks(table, "better").first()).toBeAttached();
  await expect(table.element.locator(".card.target").first()).toHaveCSS("outline-style", "solid");
  for (const name of ["Earlier", "Later", "Close", "Retry from here"]) {
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  }
  expect((await new AxeBuilder({ page }).include("solitaire-table").analyze()).violations).toEqual([]);

  await press(table, "Step");
  await expect(slider(table)).toHaveValue(String(at + 1));
  await expect(marks(table, "played")).toHaveCount(0);
  await press(table, `Retry move ${at + 1}`);
  expect(await table.get("moves")).toBe(tokens.slice(0, at).join(" "));
  await expect(marks(table, "better").first()).toBeAttached();
  await press(table, "Play it");
  expect(await table.get("moves")).toBe(formatLog([...parseLog(tokens.slice(0, at)), better.moves[0]]));
});

test("a review that is still searching says so, and then tells how the game ended", async ({ open }) => {
  const table = await open(attributesOf(SPIDER_2_UNDECIDED));
  await table.call("review", SPIDER_2_UNDECIDED.moves);
  await press(table, "Walk through");
  await expect(table.notice).toContainText(/could be saved\..* Still searching…/);
  await finished(table);
  await expect(table.notice).toContainText("No win was found after move 42.");
  await slider(table).fill("41");
  await expect(table.notice).toContainText("though there may be one");
  await expect(table.notice).not.toContainText("mistake");
});

test("a review can be cancelled, and keeps what it has found", async ({ open }) => {
  const table = await open(attributesOf(SPIDER_2_UNDECIDED));
  await table.call("review", SPIDER_2_UNDECIDED.moves);
  await expect(table.notice).toContainText("could be saved");
  await press(table, "Cancel");
  await expect(table.notice).toContainText("The review was stopped");
  await press(table, "Later");
  await expect(table.notice).toContainText("fewer moves do as much");
});

test("a review leaves a win as it was won, and makes the next go assisted", async ({ open }) => {
  const table = await open(WON.attributes);
  await table.call("load", WON.moves);
  expect(await table.heard("record")).toMatchObject({ assisted: false });
  await table.call("review", WON.moves);
  await finished(table);
  await press(table, "Close");
  await expect(table.element.locator(".title")).not.toContainText("assisted");
  expect(await table.events("record")).toHaveLength(1);

  await table.call("load", formatLog(solve(gameAfter(WON)).moves));
  expect(await table.heard("record", 2)).toMatchObject({ assisted: true });
});

test("a review that finds only that the deal cannot be won costs nothing", async ({ open }) => {
  const table = await open('variant="paeckchen" seed="31"');
  await table.call("review", "r r");
  await expect(table.notice).toContainText("This deal cannot be won.");
  await press(table, "Walk through");
  await expect(table.button("Retry from here")).toHaveCount(0);
  await press(table, "Close");
  await expect(table.element.locator(".title")).not.toContainText("assisted");
});

test("in Päckchen it counts from the target, and names and marks both moves", async ({ open }) => {
  const table = await open('variant="paeckchen" deal="2026-12-29"');
  await table.call("review", PAECKCHEN_DETOUR.moves);
  await finished(table);
  await expect(table.notice).toContainText(
    "This win took 4 moves more than the target. The review found 4 moves",
  );
  await press(table, "Walk through");
  await expect(table.notice).toContainText(
    /Move 50: .* Played: .* from Packet 8 to Packet 7\. Better: .* from Packet/,
  );
  await expect(marks(table, "played").first()).toBeAttached();
  await expect(marks(table, "better").first()).toBeAttached();
});

test("a retry in someone else's game does not lose the visitor's own", async ({ open }) => {
  const table = await open(WON.attributes);
  await table.call("load", "d d");
  await table.call("review", WON.moves);
  await slider(table).fill("1");
  await press(table, "Retry from here");
  expect(await table.get("moves")).toBe(WON.tokens[0]);
  await table.call("undo");
  await table.call("undo");
  expect(await table.get("moves")).toBe("d d");
});
