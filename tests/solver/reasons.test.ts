import fc from "fast-check";
import { expect, test } from "vitest";
import { continuesRun, formatLog, foundationMove, Game, parseLog, topOf } from "../../engine/index.js";
import { explain, solve } from "../../solver/index.js";
import { games, laidOut, SEEDED } from "../support/games.js";

const played = (game, moves) => {
  const copy = game.copy();
  expect(copy.playAll(moves)).toBeNull();
  return copy;
};
const empties = ({ position }) => position.piles.filter((pile) => pile.length === 0).length;
const hidden = ({ position }) => position.faceDown.reduce((sum, count) => sum + count);

/** The pairs that continue a run, among the cards that were face up at the start. */
function joins({ position }, start) {
  const seen = new Set(start.position.piles.flatMap((pile, i) => pile.slice(start.position.faceDown[i])));
  return position.piles.flatMap((pile) =>
    pile.filter((card, i) => seen.has(card) && seen.has(pile[i - 1]) && continuesRun(pile[i - 1], card)),
  ).length;
}

function onTopOf({ position }, card) {
  const pile = position.piles.find((cards) => cards.includes(card));
  return pile?.[pile.indexOf(card) + 1];
}

function beforeRedeal(start) {
  const game = start.copy();
  for (let [move] = game.legalMoves(); move && move.kind !== "redeal"; [move] = game.legalMoves())
    game.play(move);
  return game;
}

/** What each reason claims, checked through the engine alone. */
const CLAIMS = {
  "completes-run": ({ from, to }) => to.position.foundations.length > from.position.foundations.length,
  "turns-up": ({ from, to }, { column }) => to.position.faceDown[column] < from.position.faceDown[column],
  "empties-column": ({ from, to }, { column }) =>
    empties(to) > empties(from) && !to.position.piles[column].length,
  "joins-suit": ({ from, to }) => from.variant !== "spider-1" && joins(to, from) > joins(from, from),
  "builds-run": ({ from, to }) => from.variant === "spider-1" && joins(to, from) > joins(from, from),
  sorts: ({ from, to, moves }, { column }) =>
    empties(to) >= empties(from) &&
    moves.some(
      (move, i) => move.to === column && !played(from, moves.slice(0, i)).position.piles[column].length,
    ),
  "fills-columns": ({ from, to, rest }) => empties(from) > 0 && empties(to) === 0 && rest[0].kind === "deal",
  tidies: ({ from, to, rest }) => {
    const deal = rest.findIndex((move) => move.kind === "deal");
    return deal >= 0 && hidden(played(to, rest.slice(0, deal))) === hidden(from);
  },
  deals: ({ from, moves }, { isLastResort }) => {
    const others = from.legalMoves().flatMap((move) => (move.kind === "pile" ? [played(from, [move])] : []));
    const gains = (other) => hidden(other) < hidden(from) || joins(other, from) > joins(from, from);
    const completes = (other) => other.position.foundations.length > from.position.foundations.length;
    return (
      formatLog(moves) === "d" && isLastResort === !others.some((other) => gains(other) || completes(other))
    );
  },
  prepares: ({ from, to }) => hidden(to) === hidden(from) && joins(to, from) <= joins(from, from),
  "to-foundation": ({ to }, { card }) => to.position.foundations.map(topOf).includes(card),
  frees: ({ to, moves }, { card }) =>
    played(to, [foundationMove(moves[0].from)])
      .position.foundations.map(topOf)
      .includes(card),
  "due-anyway": ({ from, to, moves }) =>
    beforeRedeal(from)
      .position.piles.flat()
      .includes(to.position.piles[moves[0].to][from.position.piles[moves[0].to].length]),
  uncovers: ({ from, to }, { card }) =>
    onTopOf(from, card) !== undefined && onTopOf(to, card) !== onTopOf(from, card),
  redeals: ({ from }) => formatLog(from.legalMoves()) === "r",
};

test("every reason in Spider and Päckchen is true of its plan, on random lines and on winning ones", () => {
  const met = new Set();
  const check = (game, line) => {
    const plans = explain(game, line);
    expect(formatLog(plans.flatMap((plan) => plan.moves))).toBe(formatLog(line));
    let from = game;
    for (const { moves, reasons } of plans) {
      const to = played(from, moves);
      const rest = line.slice(to.moves.length - game.moves.length);
      expect(hidden(played(from, moves.slice(0, -1)))).toBe(hidden(from));
      expect(reasons).not.toEqual([]);
      expect(reasons.filter((reason) => !CLAIMS[reason.kind]({ from, to, moves, rest }, reason))).toEqual([]);
      for (const { kind } of reasons) met.add(kind);
      from = to;
    }
  };
  fc.assert(
    fc.property(
      games.filter(({ game }) => /spider|paeckchen/.test(game.variant)),
      ({ seed, game }) => {
        check(Game.fromSeed(game.variant, seed), game.moves);
        check(game, solve(game, { steps: 15_000 }).moves ?? []);
      },
    ),
    { ...SEEDED, numRuns: 24 },
  );
  expect([...met].sort()).toEqual(Object.keys(CLAIMS).sort());
});

const REST = ["KH", "9H 8H 7H 6H 5H 4H 3H 2H AH", "TS 9S 8S", "7S 6S 5S 4S", "3S 2S", "AS"];

test("sorting through an empty column is one plan", () => {
  const game = laidOut("spider-2", ["KS | JS TH", "QS", "", "QH JH", ...REST]);
  const plans = explain(game, parseLog("1-3 1-2"));
  expect(plans.map(({ moves }) => formatLog(moves))).toEqual(["1-3 1-2"]);

  const open = laidOut("spider-2", ["KS JS TH", "QS", "", "QH JH", ...REST]);
  expect(explain(open, parseLog("1-3 1-2 3-2"))).toEqual([
    { moves: parseLog("1-3 1-2 3-2"), reasons: [{ kind: "joins-suit" }, { kind: "sorts", column: 2 }] },
  ]);
});

test("a card that turns up and happens to continue a run is no reason", () => {
  const game = laidOut("spider-2", ["QS JS | TH", "KS", "JH", "QH", ...REST]);
  expect(explain(game, parseLog("1-3"))[0].reasons).toEqual([
    { kind: "turns-up", column: 0 },
    { kind: "joins-suit" },
  ]);
  const mixed = laidOut("spider-2", ["QH JH | TH", "KS", "JS", "QS", ...REST]);
  expect(explain(mixed, parseLog("1-3"))[0].reasons).toEqual([{ kind: "turns-up", column: 0 }]);
});

test("an illegal line is refused", () => {
  expect(() => explain(Game.fromSeed("spider-1", 1), parseLog("d r"))).toThrow(
    "Move 2 is illegal: wrong-game.",
  );
});
