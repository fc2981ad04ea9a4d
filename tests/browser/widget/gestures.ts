import { formatLog, isTransfer, parseLog } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { aimOf, liftable, takenBy } from "../../../widget/games/play/moves.js";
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

/** In seconds, on the machine's own clock, which the browser's input events follow and the tests' `Date` does not. */
export const eventTime = () => (performance.timeOrigin + performance.now()) / 1000;

/** A finger's path over the screen. */
export async function touch(page, points) {
  const session = await page.context().newCDPSession(page);
  const start = eventTime();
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

export const spotOf = (table, { role, index }) =>
  table.element.locator(`[data-role="${role}"][data-index="${index}"]`);

const nameOf = ({ role, index }) => ({ column: index + 1, waste: role })[role] ?? `${role}-${index + 1}`;

/** Where a drag for a move of cards starts and ends. */
export async function endsOf(table, game, move) {
  const { pile, count } = takenBy(game, move);
  return [
    await gripOf(table, nameOf(pile), count),
    await pointOn(spotOf(table, aimOf(game, move)), 0.5, 0.2),
  ];
}

/** Long enough that the next tap in the same place is not the second half of a double tap. */
export const pause = (page) => page.waitForTimeout(300);

export async function byMouse(page, table, game, move) {
  if (isTransfer(move)) return drag(page, ...(await endsOf(table, game, move)));
  const { x, y } = await pointOn(table.stock);
  await page.mouse.click(x, y);
  if (game.rules.piles.waste === 0) await pause(page);
}

export async function byTouch(page, table, game, move) {
  if (isTransfer(move)) return touch(page, pathBetween(...(await endsOf(table, game, move))));
  await touch(page, [await pointOn(table.stock)]);
  if (game.rules.piles.waste === 0) await pause(page);
}

/** The keys that bring the focus to a pile, from any other. */
function keysTo({ role, index }) {
  const times = (count, key) => Array(Math.max(count, 0)).fill(key);
  if (role === "column") return [String(Math.min(index + 1, 10) % 10), ...times(index - 9, "ArrowRight")];
  return role === "foundation" ? ["End", ...times(3 - index, "ArrowLeft")] : ["1", ...times(index + 1, "w")];
}

function keysFor(game, move) {
  if (!isTransfer(move)) return [move.kind === "deal" ? "d" : "r"];
  const [{ pile }, aim] = [takenBy(game, move), aimOf(game, move)];
  if (aim.role === "foundation") return [...keysTo(pile), "f"];
  const run = liftable(game, pile);
  const fewer = Array(run - (move.count ?? run)).fill("ArrowDown");
  return [...keysTo(pile), "Enter", ...fewer, ...keysTo(aim), "Space"];
}

export async function byKeyboard(page, _table, game, move) {
  for (const key of keysFor(game, move)) await page.keyboard.press(key);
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

/** Wins a game in which safe cards go up by themselves. Whenever they leave the solver's line, it finds another. */
export async function winBy(gesture, page, table, game, afterMove = () => {}) {
  let line = [];
  while (game.result === "unfinished") {
    if (line.length === 0) line = solve(game, { short: true, steps: 100_000 }).moves.slice();
    const move = line.shift();
    await gesture(page, table, game, move);
    game.play(move);
    await expect
      .poll(async () => `${await table.get("moves")} `.slice(0, game.log.length + 1))
      .toBe(`${game.log} `);
    for (const safe of parseLog(await table.get("moves")).slice(game.moves.length)) {
      game.play(safe);
      if (formatLog(line.splice(0, 1)) !== formatLog([safe])) line = [];
    }
    await afterMove();
  }
}

/** Taps `gap` seconds apart by the events' own clock, however busy the machine is. */
export async function taps(page, pointer, points, gap = 0.1, afterEach = () => {}) {
  const session = await page.context().newCDPSession(page);
  const start = eventTime();
  for (const [i, point] of points.entries()) {
    for (const isDown of [true, false]) {
      const timestamp = start + (i + (isDown ? 0 : 0.3)) * gap;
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
    await afterEach();
  }
  await session.detach();
}

/** Gives the device these settings, for the pages that it opens from now on. */
export const prefer = (page, preferences) =>
  page.addInitScript(
    (text) => localStorage.setItem("daily-solitaire:1:preferences", text),
    JSON.stringify(preferences),
  );

export const NO_MARGIN = { head: "<style>body { margin: 0 }</style>" };
