import { describe, expect, test } from "vitest";
import { Game, playLog } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { lineOf } from "../../../solver/klondike/beam.js";
import { Decider } from "../../../solver/klondike/decider.js";
import { spell } from "../../../solver/klondike/spell.js";
import { Table } from "../../../solver/klondike/table.js";
import { playedGame } from "../../support/games.js";
import minimal from "./minimal-lines.json";
import { lossesConfirmed, searchPlainly, smallGame } from "./plain.js";

describe.each(["klondike-1", "klondike-3"])("%s", (variant) => {
  const lines = minimal.lines.filter((line) => line.variant === variant);

  test("another solver's lines win, as they are written", () => {
    for (const { seed, moves } of lines) {
      const game = Game.fromSeed(variant, seed);
      expect(playLog(game, moves).result).toBe("won");
      expect(game.log).toBe(moves);
    }
  });

  test("a plain search wins no small position that the solver calls lost", () => {
    expect(lossesConfirmed(variant, 150)).toBeGreaterThan(10);
  });

  test("it wins from every position of another solver's lines", () => {
    for (const { seed, moves } of lines.slice(0, 3)) {
      const game = Game.fromSeed(variant, seed);
      for (const token of moves.split(" ")) {
        expect(solve(game).status, game.log).toBe("won");
        playLog(game, token);
      }
    }
  });

  test("it takes a card down from a foundation where nothing else wins", () => {
    const game = smallGame(variant, 130);
    expect(searchPlainly(game, { mayTakeDown: false })).toBe("unwinnable");
    expect(solve(game).moves.some((move) => move.from?.role === "foundation")).toBe(true);
  });

  test("it counts a line's draws and crossings as they are then played", () => {
    for (const { seed, moves } of lines) {
      const { position, rules } = playedGame(variant, seed, moves.split(" ").slice(0, 30).join(" "));
      const root = Table.of(position, rules.cardsPerDeal);
      const decider = new Decider().begin(root);
      expect(decider.advance(Infinity)).toBe("won");
      const { steps, cost } = lineOf(root, decider.line());
      const played = spell(rules, position, steps);
      const ups = played.filter((move) => move.kind === "foundation" || move.to?.role === "foundation");
      expect(played.length - ups.length).toBe(cost);
    }
  });

  test("short lines come within 3% of minimal ones", () => {
    const some = lines.slice(0, 5);
    const total = (lengthOf) => some.reduce((sum, line) => sum + lengthOf(line), 0);
    const ours = total(
      ({ seed }) => solve(Game.fromSeed(variant, seed), { short: true, steps: 200_000 }).moves.length,
    );
    expect(ours).toBeLessThan(total(({ moves }) => moves.split(" ").length) * 1.03);
  });
});

test("a search that runs out of steps gives up, and claims no loss", () => {
  const game = Game.fromSeed("klondike-3", 2_000_150);
  expect(solve(game, { steps: 20_000 }).status).toBe("gave-up");
});
