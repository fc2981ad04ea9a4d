import { expect, test } from "vitest";
import { formatCard, formatLog, Game, gameFromLayout, parseLog, RULES } from "../../../engine/index.js";
import { explain } from "../../../solver/index.js";
import minimal from "./minimal-lines.json";

/** A game with these columns' top cards. The cards that are not named lie face down under the first six. */
function arranged(variant, { tops, stock = "", waste = "" }) {
  const cards = (text) => text.split(" ").filter(Boolean);
  const named = cards(`${tops.join(" ")} ${stock} ${waste}`);
  const rest = RULES[variant].deck.map(formatCard).filter((card) => !named.includes(card));
  const hidden = tops.map(() => rest.splice(0, 6));
  return gameFromLayout(variant, {
    piles: tops.map((top, i) => [...hidden[i], ...cards(top)]),
    faceDown: hidden.map((pile) => pile.length),
    stock: cards(stock),
    waste: cards(waste),
  });
}

const told = (game, log) =>
  explain(game, parseLog(log)).map(({ moves, reasons }) => [
    formatLog(moves),
    ...reasons.map(({ kind, card, column, isLastResort }) =>
      [kind, card ? formatCard(card) : (column ?? isLastResort)].join(" "),
    ),
  ]);

test("draws that lead to a known card are one plan, which says what the card is for", () => {
  const game = arranged("klondike-3", {
    tops: ["8S", "6C", "2S", "2C", "2H", "2D", "QH"],
    waste: "KS KC KH KD 4S 7H 4C 4D 4H",
  });
  expect(told(game, "r d d w-1 2-1")).toEqual([
    ["r d d w-1", "into-play 7H", "makes-place 6C"],
    ["2-1", "turns-up 1"],
  ]);
});

test("in draw three, a card is played to bring another to the top", () => {
  const game = arranged("klondike-3", {
    tops: ["8S", "5C", "2S", "2C", "2H", "2D", "QH"],
    waste: "KS KC KH KD AS 7H 4C 4D 9H",
  });
  expect(told(game, "r d d w-1 w-f")).toEqual([
    ["r d d w-1", "into-play 7H", "brings-within-reach AS"],
    ["w-f", "to-foundation AS"],
  ]);
});

test("a move says all that it gains", () => {
  const game = arranged("klondike-1", {
    tops: ["AS", "5C", "9S", "9C", "9H", "6H", "5S"],
    waste: "KS KC KH KD 4S 7H 4C 4D 4H",
  });
  expect(told(game, "1-f 7-6")).toEqual([
    ["1-f", "turns-up 0", "to-foundation AS"],
    ["7-6", "empties-column 6"],
  ]);
});

test("an empty column is a gain only while a King lacks one", () => {
  const [{ variant, seed, moves }] = minimal.lines;
  const plans = told(Game.fromSeed(variant, seed), moves);
  const emptying = (some) => some.flat().filter((reason) => reason.startsWith("empties-column"));
  expect(emptying(plans)).not.toEqual([]);
  // The last moves clear the table, and no King is waiting.
  expect(emptying(plans.slice(-10))).toEqual([]);
});

test("a draw of new cards is a last resort only if no move gains anything", () => {
  const stock = "KS KC KH KD 4S 7H 4C 4D 4H";
  const stuck = arranged("klondike-1", { tops: ["8S", "6C", "2S", "2C", "2H", "2D", "QH"], stock });
  const free = arranged("klondike-1", { tops: ["8S", "7D", "2S", "2C", "2H", "2D", "QH"], stock });
  expect(told(stuck, "d")).toEqual([["d", "draws true"]]);
  expect(told(free, "d")).toEqual([["d", "draws false"]]);
});
