import { formatLog, movedCount, parseLog, runLength, suitOf, topOf } from "../../../engine/index.js";
import { expect } from "./fixtures.js";

/** A point on the screen, at fractions of an element's own width and height, once it has come to rest. */
export function pointOn(locator, across = 0.5, down = 0.5) {
  return locator.evaluate(
    (element, [across, down]) => {
      for (const animation of element.getRootNode().getAnimations()) animation.finish();
      const marker = element.appendChild(document.createElement("i"));
      marker.style.cssText = `position:absolute;left:${across * 100}%;top:${down * 100}%`;
      const { x, y } = marker.getBoundingClientRect();
      marker.remove();
      return { x, y };
    },
    [across, down],
  );
}

/** The upper edge of the card that lies `count` from the top of a pile, which always shows. */
export async function gripOf(table, pile, count = 1) {
  const cards = table.cards(pile);
  return pointOn(cards.nth((await cards.count()) - count), 0.5, count === 1 ? 0.2 : 0.03);
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** A finger's path over the screen. */
export async function touch(page, points) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, touchPoints, step) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.016 });
  for (const [step, point] of points.entries()) await send(step ? "touchMove" : "touchStart", [point], step);
  await send("touchEnd", [], points.length);
  await session.detach();
}

export const pathBetween = (from, to) =>
  Array.from({ length: 9 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / 8,
    y: from.y + ((to.y - from.y) * i) / 8,
  }));

/** Where a drag for a move of cards starts and ends. */
export async function endsOf(table, { position }, move) {
  const isToPile = move.kind === "pile";
  const from = await gripOf(table, move.from + 1, isToPile ? movedCount(position, move) : 1);
  const foundation = table.element
    .locator('[part="foundation"]')
    .nth(suitOf(topOf(position.piles[move.from])));
  return [from, await pointOn(isToPile ? table.pile(move.to + 1) : foundation, 0.5, 0.2)];
}

/** Long enough that the next tap in the same place is not the second half of a double tap. */
export const pause = (page) => page.waitForTimeout(400);

export async function byMouse(page, table, game, move) {
  if ("from" in move) return drag(page, ...(await endsOf(table, game, move)));
  const { x, y } = await pointOn(table.stock);
  await page.mouse.click(x, y);
  await pause(page);
}

export async function byTouch(page, table, game, move) {
  if ("from" in move) return touch(page, pathBetween(...(await endsOf(table, game, move))));
  await touch(page, [await pointOn(table.stock)]);
  await pause(page);
}

export async function byKeyboard(page, _table, { position }, move) {
  const press = (key) => page.keyboard.press(key);
  const goTo = async (pile) => {
    await press(String(Math.min(pile + 1, 10) % 10));
    for (let at = 9; at < pile; at++) await press("ArrowRight");
  };
  if (!("from" in move)) return press(move.kind === "deal" ? "d" : "r");
  await goTo(move.from);
  if (move.kind === "foundation") return press("f");
  await press("Enter");
  for (let count = runLength(position, move.from); count > (move.count ?? 13); count--)
    await press("ArrowDown");
  await goTo(move.to);
  await press("Space");
}

/** Makes each move of a log with a gesture, and checks after each that the table agrees with the engine. */
export async function playBy(gesture, page, table, game, log) {
  const moves = parseLog(log);
  for (const [i, move] of moves.entries()) {
    // One press of the redeal button has made a whole string of redeals.
    if (!(move.kind === "redeal" && moves[i - 1]?.kind === "redeal")) await gesture(page, table, game, move);
    game.play(move);
    if (moves[i + 1]?.kind === "redeal" && move.kind === "redeal") continue;
    await expect.poll(() => table.get("moves")).toBe(formatLog(game.moves));
  }
}

/** Taps a tenth of a second apart by the events' own clock, however busy the machine is. */
export async function taps(page, pointer, points) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [i, point] of points.entries()) {
    for (const isDown of [true, false]) {
      const timestamp = start + i * 0.1 + (isDown ? 0 : 0.03);
      if (pointer === "touch") {
        const [type, touchPoints] = isDown ? ["touchStart", [point]] : ["touchEnd", []];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      } else {
        const type = isDown ? "mousePressed" : "mouseReleased";
        await session.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          clickCount: 1,
          timestamp,
        });
      }
    }
  }
  await session.detach();
}
