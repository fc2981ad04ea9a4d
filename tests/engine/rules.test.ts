import { describe, expect, test } from "vitest";
import {
  formatLayout,
  Game,
  gameFromLayout,
  MAX_MOVES,
  parseMove,
  playLog,
  REASONS,
  replay,
} from "../../engine/index.js";
import { fullRun, laidOut, layoutOf, playedGame } from "../support/games.js";
import vectors from "./vectors.json";

const PILES = [
  "KS | 9S 8S 7S",
  "TS",
  "KH | 6H 5S 4S",
  "7H",
  "AS",
  "8H",
  "",
  "QS JS 6S 3S 2S QH JH TH 9H 5H 4H 3H 2H | AH",
];
const logAbout = (about) => vectors.logs.find((log) => log.about === about);

describe("Spider", () => {
  test.each([
    ["r", "wrong-game"],
    ["1-f", "wrong-game"],
    ["0-1", "no-such-pile"],
    ["1-11", "no-such-pile"],
    ["7-1", "empty-pile"],
    ["3-3", "same-pile"],
    ["1-2x0", "wrong-count"],
    ["1-7x5", "wrong-count"],
    ["1-7x4", "not-a-run"],
    ["3-4", "not-a-run"],
    ["1-2x2", "wrong-rank"],
    ["2-4", "wrong-rank"],
    ["8-4", "wrong-rank"],
    ["4-5", "onto-ace"],
    ["d", "empty-stock"],
  ])("refuses %s as %s, and changes nothing", (token, reason) => {
    const game = laidOut("spider-2", PILES);
    expect(playLog(game, token).illegal).toEqual({
      position: 1,
      move: token,
      reason,
      message: REASONS[reason],
    });
    expect(formatLayout(game.position)).toEqual(layoutOf(PILES));
  });

  test.each([
    ["1-2x3", "1-2"],
    ["1-6x1", "1-6"],
    ["1-7x3", "1-7"],
    ["1-7x2", "1-7x2"],
  ])("logs %s as %s", (token, canonical) => {
    const game = laidOut("spider-2", PILES);
    playLog(game, token);
    expect(game.log).toBe(canonical);
  });

  test("refuses the stock while a column is empty", () => {
    expect(replay(logAbout("a stock deal with a column empty")).illegal.reason).toBe("empty-column");
  });

  test("a face-down King is no part of a run", () => {
    const game = laidOut("spider-1", ["KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"]);
    expect(playLog(game, "2-1").result).toBe("unfinished");
    expect(playLog(game, "1-2 2-1")).toMatchObject({ result: "won", moveCount: 3, score: 1297 });
  });

  test("names the cause of a loss", () => {
    const { variant, seed, moves } = logAbout("stock left and under ten cards on the table");
    expect(playedGame(variant, seed, moves).loss).toBe("too-few-cards");
    const blocked = [
      "2S 4S 6S 8S TS QS 2H 4H 6H 8H TH QH 9H 7H 5H 3H | AS",
      "AH",
      ..."3S 5S 7S 9S JS JH KS KH".split(" "),
    ];
    expect(laidOut("spider-2", blocked).loss).toBe("no-moves");
  });

  test("takes no move beyond the longest log", () => {
    const game = laidOut("spider-2", PILES);
    expect(playLog(game, "2-7 7-2 ".repeat(MAX_MOVES / 2)).result).toBe("unfinished");
    expect([game.play(parseMove("2-7")), game.legalMoves()]).toEqual(["log-full", []]);
  });
});

describe("Päckchen", () => {
  const opening = "2-f 3-10 4-f 4-11 4-1 6-3 8-9 8-2 8-11 11-7 12-f 8-f";

  test.each([
    ["", "d", "wrong-game"],
    ["", "13-f", "no-such-pile"],
    ["", "r", "moves-remain"],
    ["", "1-f", "not-next"],
    ["", "2-3", "wrong-suit"],
    ["", "10-3", "wrong-rank"],
    [opening, "1-8", "empty-packet"],
    [opening, "8-f", "empty-pile"],
    [`${opening} r`, "12-f", "no-such-pile"],
  ])("after %j, refuses %s as %s", (log, token, reason) => {
    expect(playedGame("paeckchen", 2, log).play(parseMove(token))).toBe(reason);
  });

  test("a redeal lists the packets from last to first, and cuts them into fours", () => {
    const game = playedGame("paeckchen", 2, opening);
    const gathered = formatLayout(game.position).piles.toReversed().flat();
    playLog(game, "r");
    const { piles } = formatLayout(game.position);
    expect([piles.flat(), piles.map((pile) => pile.length)]).toEqual([gathered, Array(11).fill(4)]);
  });

  test("a repeat loses, and nothing may follow", () => {
    const game = playedGame("paeckchen", 31, "r r");
    expect([game.loss, game.play(parseMove("r"))]).toEqual(["repeated-deal", "game-over"]);
  });
});

describe("a layout", () => {
  const valid = layoutOf(PILES);

  test.each([
    [null, "must be an object"],
    [{ ...valid, piles: valid.piles.slice(1) }, "piles must be a list of 10"],
    [{ ...valid, stock: undefined }, "stock must be a list of cards"],
    [{ ...valid, stock: ["1S"] }, 'stock holds "1S", which is not a card'],
    [{ ...valid, stock: ["AD"] }, "it has 3 suits (S, H, D), and spider-2 has 2"],
    [layoutOf(["AD AD AD AD AD", "AC"]), "pile 1 holds one AD more than the deck has"],
    [layoutOf(["KC QC"]), "missing cards of suit C"],
    [{ ...valid, stock: fullRun("S") }, "13 cards, not a multiple of ten"],
    [{ ...valid, faceDown: valid.faceDown.with(1, 1) }, "faceDown of pile 2 is 1, but must be 0 to 0"],
    [{ ...valid, faceDown: valid.faceDown.with(0, "one") }, 'faceDown of pile 1 is "one"'],
    [{ ...valid, faceDown: valid.faceDown.with(0, "") }, 'faceDown of pile 1 is ""'],
    [{ ...valid, piles: valid.piles.with(1, []) }, "missing cards of suit S"],
    [{ ...valid, piles: valid.piles.with(9, fullRun("H")) }, "pile 10 shows a complete run"],
  ])("is refused with the cause (%#)", (layout, cause) => {
    const failure = { code: "invalid-layout", message: expect.stringContaining(cause) };
    expect(() => gameFromLayout("spider-2", layout)).toThrow(expect.objectContaining(failure));
  });

  test("may have its counts as strings of digits", () => {
    const layout = formatLayout(Game.fromSeed("spider-2", 1).position);
    const { position } = gameFromLayout("spider-2", { ...layout, faceDown: layout.faceDown.map(String) });
    expect(position.faceDown).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
  });

  test.each([
    ["spider-1", { S: "h" }],
    ["spider-1", { S: "♣" }],
    ["spider-2", { S: "s", H: "d" }],
    ["spider-2", { S: "c", H: "h" }],
    ["spider-2", { S: "D", H: "C" }],
    ["spider-4", { S: "♠\ufe0f", H: "♥", D: "♦", C: "♣" }],
  ])("of %s may write 10, and the suits as %j", (variant, suits) => {
    const { position } = Game.fromSeed(variant, 1);
    const ours = formatLayout(position);
    const rewrite = (cards) => cards.map(([rank, suit]) => rank.replace("T", "10") + suits[suit]);
    const theirs = { ...ours, piles: ours.piles.map(rewrite), stock: rewrite(ours.stock) };
    expect(formatLayout(gameFromLayout(variant, theirs).position)).toEqual(ours);
  });

  test("is not for Päckchen", () => {
    expect(() => gameFromLayout("paeckchen", valid)).toThrow("Päckchen does not start");
  });

  test("counts its missing runs as taken off", () => {
    expect(replay({ variant: "spider-2", layout: valid, moves: "" })).toMatchObject({
      result: "unfinished",
      score: 1100,
    });
  });
});
