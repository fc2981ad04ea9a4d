import { example, expect, gameAfter, test } from "./fixtures.js";
import { eventTime, gripOf, NO_MARGIN, pause, pointOn, taps } from "./gestures.js";

const SPIDER = 'variant="spider-1" seed="1"';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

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
    const undo = await middleOf(table.button("Undo"));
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

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 560 } });

  test("a double tap on Menu presses nothing in the menu, upright or sideways", async ({ page, open }) => {
    const table = await open(SPIDER, NO_MARGIN);
    await table.call("play", "d");
    await table.button("Menu").tap();
    await table.button("Close").tap();
    await table.element.evaluate(({ shadowRoot }) => {
      window.pressed = [];
      shadowRoot.addEventListener("click", ({ target }) =>
        pressed.push(target.closest("button")?.textContent.trim()),
      );
    });
    for (const size of [page.viewportSize(), { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      await pause(page);
      const menu = await middleOf(table.button("Menu"));
      await taps(page, "touch", [menu, menu], 0.2, () => table.dialog.waitFor());
      await expect(table.dialog).toBeVisible();
      await page.keyboard.press("Escape");
    }
    expect(await page.evaluate(() => pressed)).toEqual(["Menu", "Menu"]);
  });

  test("a touch that closes a panel presses nothing under it", async ({ page, open }) => {
    await page.setViewportSize({ width: 900, height: 560 });
    const table = await open(SPIDER, NO_MARGIN);
    await table.call("play", "d");
    for (const under of [table.button("Restart"), table.stock, table.button("Hint")]) {
      const point = await middleOf(under);
      await table.button("Menu").press("Enter");
      await table.dialog.waitFor();
      await taps(page, "touch", [point]);
      await expect(table.dialog).toHaveCount(0);
      await expect(table.notice).toHaveCount(0);
      expect(await table.get("moves")).toBe("d");
    }
  });

  test("a touch does nothing if the panel closes under it before it ends", async ({ page, open }) => {
    const table = await open(SPIDER, NO_MARGIN);
    const stock = await pointOn(table.stock);
    await table.button("Menu").press("Enter");
    await table.dialog.waitFor();
    const session = await page.context().newCDPSession(page);
    const timestamp = eventTime();
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [stock], timestamp });
    await page.keyboard.press("Escape");
    await expect(table.dialog).toHaveCount(0);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.1,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await table.get("moves")).toBe("");
  });

  test("four taps, 330 ms apart, on a packet with four cards due make four moves", async ({ page, open }) => {
    const { attributes, tokens } = example("paeckchen");
    const at = tokens.findIndex(
      (token, i) => token.endsWith("f") && tokens.slice(i, i + 4).join() === Array(4).fill(token).join(),
    );
    const table = await open(`${attributes} no-hints`, NO_MARGIN);
    await table.call("load", tokens.slice(0, at));
    const point = await pointOn(table.cards(Number.parseInt(tokens[at], 10)).last(), 0.5, 0.02);
    await taps(page, "touch", Array(4).fill(point), 0.33);
    expect(await table.get("moves")).toBe(tokens.slice(0, at + 4).join(" "));
  });

  test("quick taps on Klondike's stock all draw", async ({ page, open }) => {
    const table = await open('variant="klondike-3" seed="1"', NO_MARGIN);
    await taps(page, "touch", Array(3).fill(await pointOn(table.stock)));
    await expect.poll(async () => (await table.get("moves")).match(/d/g)).toHaveLength(3);
  });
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
