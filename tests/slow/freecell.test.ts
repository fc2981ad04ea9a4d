import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { Game, RULES } from "../../engine/index.js";
import { solve } from "../../solver/index.js";
import { expectSoundHints, expectSoundReviews, expectTrueReview } from "../solver/claims.js";
import { strayed } from "../solver/players.js";

const deal = (seed) => Game.fromSeed("freecell", seed);

/** The built command is several times quicker than the source under the test runner. */
function solved(seeds) {
  const command = ["dist/cli/main.js", "solve", "freecell", "--seeds", seeds, "--json"];
  const output = execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: Infinity });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("games 1 to 32,000 are won, all but 11982", () => {
  const games = solved("1-32000");
  expect(games).toHaveLength(32_000);
  expect(games.filter(({ status }) => status !== "won")).toMatchObject([
    { seed: 11982, status: "unwinnable" },
  ]);
});

test.each(RULES.freecell.classicDeals.unwinnable)("game %i is proved lost on the default budget", (seed) => {
  expect(solve(deal(seed)).status).toBe("unwinnable");
});

test.each([617, 1941, 98714])("hints win hard game %i, and its reviews are true", async (seed) => {
  const { game } = await expectSoundHints("freecell", seed, { playsSafe: true });
  await expectSoundReviews(deal(seed), game.moves, seed);
});

test("where careless play loses a game, the review finds the move and proves it", () => {
  for (let seed = 1, reviewed = 0; reviewed < 3; seed++) {
    const game = strayed(deal(seed), deal(seed).legalMoves().slice(0, 1), seed, 12);
    if (solve(game, { steps: 2000 }).status !== "unwinnable") continue;
    const losses = expectTrueReview(deal(seed), game).filter(({ kind }) => kind === "lost");
    expect(losses, game.log).toMatchObject([{ isProved: true, cause: "mistake" }]);
    reviewed++;
  }
});
