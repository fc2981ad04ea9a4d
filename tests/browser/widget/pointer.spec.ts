import { column, formatMove, movedCount, parseMove, runLength } from "../../../engine/index.js";
import { tapMove } from "../../../widget/games/play/moves.js";
import { example, expect, gameAfter, test } from "./fixtures.js";
import {
  byTouch,
  drag,
  endsOf,
  gripOf,
  NO_MARGIN,
  pathBetween,
  playBy,
  pointOn,
  prefer,
  touch,
} from "./gestures.js";

const SPIDER = example("spider-2");
const FIRST = parseMove(SPIDER.tokens[0]);
const tapped = (game, pile) => formatMove(game.judge(tapMove(game, { pile: column(pile), count: 1 })));

test("a click makes the best move", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table
    .cards(FIRST.from + 1)
    .last()
    .click({ delay: 0 });
  expect(await table.get("moves")).toBe(tapped(gameAfter(SPIDER), FIRST.from));
});

test("a drag lights up its legal targets, and a drop on another pile says why not", async ({
  page,
  open,
}) => {
  const table = await open(SPIDER.attributes);
  const legal = gameAfter(SPIDER)
    .legalMoves()
    .filter((move) => move.from === FIRST.from)
    .map((move) => move.to);
  const illegal = [...Array(10).keys()].find((pile) => pile !== FIRST.from && !legal.includes(pile));
  const from = await gripOf(table, FIRST.from + 1);
  const to = await gripOf(table, illegal + 1);

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  const lit = await table.element
    .locator(".target")
    .evaluateAll((cards) => cards.map((card) => card.dataset.in - 1));
  expect(lit.sort()).toEqual(legal.sort());
  await page.mouse.up();

  await expect(table.notice).toContainText(/one rank higher|Nothing goes on an Ace/);
  expect(await table.get("moves")).toBe("");
  expect(await gripOf(table, FIRST.from + 1)).toEqual(from);
});

test("a pen drags", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  const [from, to] = await endsOf(table, gameAfter(SPIDER), FIRST);
  const session = await page.context().newCDPSession(page);
  for (const [type, point] of [
    ["mousePressed", from],
    ["mouseMoved", to],
    ["mouseReleased", to],
  ]) {
    await session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", pointerType: "pen" });
  }
  expect(await table.get("moves")).toBe(SPIDER.tokens[0]);
});

test("holding a card selects it, and a click places part of a run in an empty column", async ({
  page,
  open,
}) => {
  const { attributes, tokens, ...deal } = example("spider-2", "part of a run goes into an empty column");
  const at = tokens.findIndex((token) => token.includes("x"));
  const { from, to, count } = parseMove(tokens[at]);
  expect(runLength(gameAfter(deal, tokens.slice(0, at)).position, from)).toBeGreaterThan(count);
  const table = await open(attributes);
  await table.call("load", tokens.slice(0, at));

  const grip = await gripOf(table, from + 1, count);
  await page.mouse.click(grip.x, grip.y, { delay: 700 });
  await expect(table.pile(from + 1)).toHaveAttribute("aria-pressed", "true");
  await table.pile(to + 1).click();
  expect(await table.heard("move")).toMatchObject({ move: tokens[at] });
});

test("a setting makes taps select", async ({ page, open }) => {
  await prefer(page, { tapSelects: true });
  const table = await open(SPIDER.attributes);
  await table
    .cards(FIRST.from + 1)
    .last()
    .click();
  expect(await table.get("moves")).toBe("");
  await table
    .cards(FIRST.to + 1)
    .last()
    .click();
  expect(await table.get("moves")).toBe(SPIDER.tokens[0]);
});

test("a move made during a drag puts the dragged cards back", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  const [from, to] = await endsOf(table, gameAfter(SPIDER), FIRST);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await table.call("play", "d");
  await page.mouse.up();
  expect(await table.get("moves")).toBe("d");
  expect((await gripOf(table, FIRST.from + 1, 2)).x).toBe(from.x);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const around = (tag) => `${tag}<div style="height: 2000px"></div>`;

  test("a finger drags a card without scrolling the page", async ({ page, open }) => {
    const table = await open(SPIDER.attributes, { around });
    await touch(page, pathBetween(...(await endsOf(table, gameAfter(SPIDER), FIRST))));
    expect(await table.heard("move")).toMatchObject({ moves: SPIDER.tokens[0] });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a shaky tap is a tap, and selects nothing under the card that left", async ({ page, open }) => {
    const table = await open(SPIDER.attributes);
    const { x, y } = await gripOf(table, FIRST.from + 1);
    await touch(page, [
      { x, y },
      { x: x + 6, y: y + 9 },
      { x: x - 4, y: y + 13 },
    ]);
    expect(await table.heard("move")).toMatchObject({ moves: tapped(gameAfter(SPIDER), FIRST.from) });
    await expect(table.element.locator('[aria-pressed="true"]')).toHaveCount(0);
  });

  test("a broad finger drags a whole column by the edge under its number", async ({ open, page }) => {
    const table = await open(SPIDER.attributes);
    const game = gameAfter(SPIDER);
    const takesWholeColumn = (move) =>
      move.kind === "pile" && movedCount(game.position, move) === game.position.piles[move.from].length;
    for (const token of SPIDER.tokens) {
      if (game.legalMoves().some(takesWholeColumn)) break;
      game.play(parseMove(token));
      await table.call("play", token);
    }
    const move = game.legalMoves().find(takesWholeColumn);
    const from = await pointOn(table.cards(move.from + 1).first(), 0.5, 0.08);
    const [, to] = await endsOf(table, game, move);
    await touch(
      page,
      pathBetween(from, to).map((point) => ({ ...point, radiusX: 30, radiusY: 30 })),
    );
    await expect(table.cards(move.from + 1)).toHaveCount(0);
  });

  test("a blocked card that is dragged sideways gives the browser nothing to go back by", async ({
    page,
    open,
  }) => {
    const table = await open(SPIDER.attributes);
    await table.call("play", "d");
    await page.evaluate(() =>
      addEventListener("pointercancel", () => Object.assign(window, { isTaken: true }), true),
    );
    const from = await pointOn(table.element.locator(".blocked").first(), 0.5, 0.1);
    await touch(page, pathBetween(from, { x: from.x + 280, y: from.y }));
    await expect(table.notice).toContainText("move together");
    expect(await page.evaluate(() => window.isTaken)).toBeUndefined();
  });

  for (const [variant, about, isWanted] of [
    ["paeckchen", "to a foundation, between packets and with a redeal", (token) => token === "r"],
    ["klondike-1", "back from a foundation", (token) => /^f\w-/.test(token)],
    ["freecell", "into a cell and out of one", (token) => /^c\d-\d/.test(token)],
  ]) {
    test(`held sideways, ${variant} is played ${about}`, async ({ page, open }) => {
      const deal = example(variant);
      const game = gameAfter(deal);
      const wanted = () => game.legalMoves().map(formatMove).find(isWanted);
      for (const token of deal.tokens) if (!wanted()) game.play(parseMove(token));
      const log = [...game.moves.map(formatMove), wanted()];
      const [before, last] = [log.slice(0, -4), log.slice(-4)];
      await page.setViewportSize({ width: 640, height: 360 });
      await prefer(page, { safeCards: false, rightHanded: true });
      const table = await open(deal.attributes, NO_MARGIN);
      await table.call("load", before);
      await playBy(byTouch, page, table, gameAfter(deal, before), last);
    });
  }

  test("swiping the felt scrolls the page", async ({ page, open }) => {
    await open(SPIDER.attributes, { around });
    await touch(page, pathBetween({ x: 180, y: 480 }, { x: 180, y: 280 }));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});

test.describe("animation", () => {
  const running = (table) => table.element.evaluate((element) => element.shadowRoot.getAnimations().length);
  /** Stops the clock of every animation, so that cards stay in the air. */
  async function freeze(page) {
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  }

  test("cards in the air can be played where they will land", async ({ page, open }) => {
    const table = await open(SPIDER.attributes);
    const game = gameAfter(SPIDER, "d");
    const move = game
      .legalMoves()
      .find((move) => move.kind === "pile" && movedCount(game.position, move) === 1);
    await table.call("play", "d");
    const ends = await endsOf(table, game, move);
    await table.call("undo");
    const stock = await pointOn(table.stock);

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await freeze(page);
    await page.mouse.click(stock.x, stock.y);
    expect(await running(table)).toBeGreaterThanOrEqual(10);
    await drag(page, ...ends);
    expect(await table.get("moves")).toBe(`d ${formatMove(move)}`);
  });

  test("nothing moves under reduced motion", async ({ page, open }) => {
    const table = await open(SPIDER.attributes);
    await freeze(page);
    await table.call("play", "d");
    expect(await running(table)).toBe(0);
    await table.call("load", SPIDER.moves);
    await expect(table.dialog).toBeVisible();
    expect(await running(table)).toBe(0);
  });
});
