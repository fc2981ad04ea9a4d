import fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatCard,
  formatLayout,
  formatLog,
  formatMove,
  Game,
  gameFromLayout,
  InputError,
  parseLog,
  playLog,
  replay,
} from "../../engine/index.js";
import { games, SEEDED } from "../support/games.js";

const PILES = Array.from({ length: 14 }, (_, pile) => pile);
const CELLS = [0, 1, 2, 3, 4, 5].map((cell) => `c${cell}`);
const COUNTS = ["", ...PILES.map((count) => `x${count}`)];
const EVERY_TOKEN = [
  "d",
  "r",
  ...PILES.flatMap((from) => PILES.flatMap((to) => COUNTS.map((count) => `${from}-${to}${count}`))),
  ...[...PILES, ...CELLS, "w", "fs", "fh", "fd", "fc"].flatMap((from) =>
    [...PILES, ...CELLS, "c", "f"].map((to) => `${from}-${to}`),
  ),
];

test("no card is ever lost or doubled", () => {
  fc.assert(
    fc.property(games, ({ seed, game }) => {
      const again = Game.fromSeed(game.variant, seed);
      const cards = () => {
        const { piles, stock, foundations, waste = [], cells = [] } = again.position;
        return [piles, stock, foundations, waste, cells].flat(2).sort((a, b) => a - b);
      };
      const dealt = cards();
      expect(new Set(dealt).size).toBe(game.rules.game === "spider" ? 104 : 52);
      for (const move of game.moves) {
        again.play(move);
        expect(cards()).toEqual(dealt);
      }
    }),
    SEEDED,
  );
});

test("the listed legal moves are exactly those that replay accepts", () => {
  fc.assert(
    fc.property(games, ({ game }) => {
      const accepted = EVERY_TOKEN.flatMap((token) => {
        const copy = game.copy();
        return playLog(copy, token).illegal ? [] : [formatMove(copy.moves.at(-1))];
      });
      expect(game.legalMoves().map(formatMove).sort()).toEqual([...new Set(accepted)].sort());
    }),
    SEEDED,
  );
});

test("a game is unfinished exactly while it has a move and can still deal its stock", () => {
  fc.assert(
    fc.property(games, ({ game }) => {
      const { piles, stock, foundations, arrangements } = game.position;
      const hasMove = game.rules.legalMoves(game.position).length > 0;
      const isOver =
        foundations.flat().length === (game.rules.game === "spider" ? 104 : 52) ||
        (game.rules.game === "spider" && stock.length > 0 && piles.flat().length < 10) ||
        new Set(arrangements.map(String)).size < arrangements.length;
      expect(game.result === "unfinished").toBe(hasMove && !isOver);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("a log survives printing and reading, however it is saved", () => {
  const separators = fc.constantFrom(" ", ", ", ";", "\r\n", "\r", "\t", "\u00a0", "\n# 1-2 is a comment\n");
  fc.assert(
    fc.property(games, separators, ({ seed, game }, separator) => {
      const tokens = game.moves.map(formatMove);
      const sloppy = `\ufeff${tokens.map((token) => token.toUpperCase().replace("-", "–").replace("X", "×0")).join(separator)}\n`;
      expect(parseLog(game.log)).toEqual(game.moves);
      expect(formatLog(parseLog(sloppy))).toBe(game.log);
      expect(replay({ variant: game.variant, seed, moves: tokens })).toEqual({
        result: game.result,
        moveCount: tokens.length,
        score: game.score,
        illegal: null,
      });
    }),
    SEEDED,
  );
});

test("a position survives being written as a layout", () => {
  fc.assert(
    fc.property(games, ({ game }) => {
      fc.pre(game.rules.game !== "paeckchen");
      const again = gameFromLayout(game.variant, formatLayout(game.position));
      const runsOff = ({ position }) => position.foundations.map((run) => run.map(formatCard).join()).sort();
      expect(formatLayout(again.position)).toEqual(formatLayout(game.position));
      expect([again.result, again.legalMoves(), runsOff(again)]).toEqual([
        game.result,
        game.legalMoves(),
        runsOff(game),
      ]);
    }),
    SEEDED,
  );
});

test("any text gives a verdict, or an error that points at a token of it", () => {
  const nearLogs = fc.string({
    unit: fc.constantFrom(..."0123456789--–xX×fdrwch#,; \n\ufeff"),
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.oneof(nearLogs, fc.string({ unit: "binary" })), (moves) => {
      try {
        const { result, illegal, moveCount } = replay({ variant: "spider-2", seed: 1, moves });
        return (result === "illegal") === (illegal?.position === moveCount + 1);
      } catch (error) {
        return error instanceof InputError && error.code === "unreadable-log" && moves.includes(error.token);
      }
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});
