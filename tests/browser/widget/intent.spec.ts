import { formatMove, parseMove } from "../../../engine/index.js";
import { bestMove } from "../../../widget/games/moves.js";
import { libraryDeals } from "../support/library.js";
import { example, expect, gameAfter, test } from "./fixtures.js";
import { gripOf, pause, pointOn, taps } from "./gestures.js";

const SPIDER = 'variant="spider-1" seed="1"';

test.describe("one intent makes one move", () => {
  test.use({ hasTouch: true });

  for (const pointer of ["mouse", "touch"]) {
    test(`a double tap by ${pointer} on a card or the stock`, async ({ page, open }) => {
      const table = await open(SPIDER);
      const card = await gripOf(table, 9);
      await taps(page, pointer, [card, card]);
      expect(await table.get("moves")).toBe("9-5");
      const stock = await pointOn(table.stock);
      await taps(page, pointer, [stock, stock]);
      await expect.poll(() => table.get("moves")).toBe("9-5 d");
      await pause(page);
      await taps(page, pointer, [stock]);
      await expect.poll(() => table.get("moves")).toBe("9-5 d d");
    });

    test(`quick taps by ${pointer} on different cards all count`, async ({ page, open }) => {
      const table = await open(SPIDER);
      await taps(page, pointer, [await gripOf(table, 9), await pointOn(table.stock)]);
      await expect.poll(() => table.get("moves")).toBe("9-5 d");
    });
  }

  test("a double click on Undo takes back two moves", async ({ page, open }) => {
    const table = await open(SPIDER);
    await table.call("load", "d d d");
    const { x, y } = await table.button("Undo").boundingBox();
    const undo = { x: x + 20, y: y + 20 };
    await taps(page, "mouse", [undo, undo]);
    expect(await table.get("moves")).toBe("d");
  });

  test("a held key", async ({ page, open }) => {
    const table = await open(SPIDER);
    await table.stock.focus();
    for (const [key, moves] of [
      ["d", "d"],
      ["Enter", "d d"],
      ["Space", "d d d"],
      ["u", "d d"],
    ]) {
      for (let i = 0; i < 4; i++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      expect(await table.get("moves"), key).toBe(moves);
    }
  });
});

test("one selected card of a long run fits only where it can go alone", async ({ page, open }) => {
  const { solution } = libraryDeals("spider-2").find(({ number }) => number === 3);
  const table = await open('variant="spider-2" deal="3"');
  const log = [...solution.split(" ").slice(0, 28), "10-1"].join(" ");
  await table.call("load", log);
  const { x, y } = await gripOf(table, 10);
  await page.mouse.click(x, y, { delay: 700 });
  await expect(table.spoken).toHaveText(/^2 of hearts selected\. Fits: /);
  await expect(table.element.locator(".lifted")).toHaveCount(1);
  const before = await table.cards(10).count();
  for (const pile of [4, 6, 7, 8]) {
    await table.call("load", log);
    await page.mouse.click(x, y, { delay: 700 });
    await table.pile(pile).dispatchEvent("click");
    expect(before - (await table.cards(10).count()), `column ${pile}`).toBeLessThanOrEqual(1);
  }
});

test("a tap on a hinted card makes the hinted move, where its own best move is another", async ({
  page,
  open,
}) => {
  const deal = example("spider-2");
  const table = await open(deal.attributes);
  for (;;) {
    const game = gameAfter(deal, await table.get("moves"));
    const hint = await table.call("hint");
    const { from } = parseMove(hint);
    const count = await table.element.locator(".lifted").count();
    if (count > 0 && formatMove(game.judge(bestMove(game, { pile: from, count }))) !== hint) {
      const { x, y } = await gripOf(table, from + 1, count);
      await page.mouse.click(x, y);
      expect(await table.get("moves")).toBe(`${game.log} ${hint}`.trim());
      return;
    }
    expect(await table.call("play", hint)).toBe(true);
  }
});

test("the usual shortcuts work, on any keyboard layout", async ({ page, open }) => {
  const table = await open(SPIDER);
  const session = await page.context().newCDPSession(page);
  const press = async (key, code) => {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code });
  };
  await table.pile(1).focus();
  await press('"', "Digit3");
  await expect(table.pile(3)).toBeFocused();
  await press("в", "KeyD");
  expect(await table.get("moves")).toBe("d");
  for (const [key, moves] of [
    ["Control+z", ""],
    ["Control+y", "d"],
    ["Meta+z", ""],
    ["Meta+Shift+z", "d"],
  ]) {
    await page.keyboard.press(key);
    expect(await table.get("moves"), key).toBe(moves);
  }
});

test("the focus stays through a redeal that leaves fewer packets", async ({ page, open }) => {
  const deal = example("paeckchen");
  const packetsAfter = (count) => gameAfter(deal, deal.tokens.slice(0, count)).position.piles.length;
  const at = deal.tokens.findIndex((_, i) => packetsAfter(i + 1) < packetsAfter(i));
  const table = await open(deal.attributes);
  const lastAfter = table.element.locator("[data-pile]").last();
  for (const [before, after] of [
    [table.stock, table.stock],
    [table.pile(2), table.pile(2)],
    [table.pile(12), lastAfter],
  ]) {
    await table.call("load", deal.tokens.slice(0, at));
    await before.focus();
    await page.keyboard.press("r");
    await expect(table.pile(12)).toHaveCount(0);
    await expect(after).toBeFocused();
  }
});
