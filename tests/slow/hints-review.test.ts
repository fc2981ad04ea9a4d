import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { readDeals } from "../../cli/library/files.js";
import { describeReview } from "../../cli/review-text.js";
import { formatLog, Game, MAX_MOVES, parseLog } from "../../engine/index.js";
import { after, positionKey } from "../../solver/advice/lines.js";
import { review, solve } from "../../solver/index.js";
import { expectTrueReview } from "../solver/claims.js";
import { withPlantedChances } from "../solver/players.js";

const start = Game.fromSeed("spider-1", 1);
const win = solve(start).moves;

/** The win as far as the first place where two moves can undo each other, those two, and the rest of the win. */
function splitAtShuttle() {
  for (const at of win.keys()) {
    const game = after(start, win.slice(0, at));
    for (const first of game.legalMoves()) {
      const next = after(game, [first]);
      const back = next
        .legalMoves()
        .find((move) => positionKey(after(next, [move]).position) === positionKey(game.position));
      if (back) return [win.slice(0, at), [first, back], win.slice(at)];
    }
  }
}

const [opening, shuttle, rest] = splitAtShuttle();
const shuttled = (count) => Array.from({ length: count }, (_, index) => shuttle[index % 2]);

test("the review of a win of nearly 5,000 moves fits a heap of 128 MB, and its circle a short line", () => {
  const wasted = 2 * Math.floor((MAX_MOVES - win.length) / 2);
  const log = formatLog([...opening, ...shuttled(wasted), ...rest]);
  const contents = `import { Game, parseLog } from "./engine/index.js";
    import { review } from "./solver/index.js";
    console.log(JSON.stringify(review(Game.fromSeed("spider-1", 1), parseLog("${log}"))));`;
  const [program] = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
  }).outputFiles;
  const reviewed = JSON.parse(
    execFileSync(process.execPath, ["--max-old-space-size=128"], { input: program.text }),
  );

  expect(reviewed.moments).toContainEqual(expect.objectContaining({ how: "circle", cost: wasted }));
  const lines = describeReview(after(start, reviewed.moves), reviewed).split("\n");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(200);
});

test("nine in ten chances that are planted in a win are found, and each is true", () => {
  const found = [1, 2, 3].flatMap((seed) => {
    const deal = Game.fromSeed("spider-2", seed);
    const { game, planted } = withPlantedChances(deal);
    const moments = expectTrueReview(deal, game);
    // A build that is put right before the next new card is waste, and no missed chance.
    const isRemarked = (move) => moments.some(({ at, length = 1 }) => at <= move && move < at + length);
    return planted.map(({ at, instead }) => isRemarked(at) && instead);
  });
  expect(found).toEqual(expect.arrayContaining(["deal", "mixed-build"]));
  expect(found.filter(Boolean).length / found.length).toBeGreaterThanOrEqual(0.9);
});

test("running out of moves is not called bad luck", () => {
  const { moments } = review(start, [...opening, ...shuttled(MAX_MOVES - opening.length)]);
  expect(moments.at(-1)).toMatchObject({ kind: "lost", cause: "move-limit", isProved: false });
});

test("in a library proof, no move is called idle that a later one needs", () => {
  const { seed, solution } = readDeals("db/library", "spider-4").find(({ number }) => number === 371);
  const deal = Game.fromSeed("spider-4", seed);
  const moments = expectTrueReview(deal, after(deal, parseLog(solution)));
  expect(moments.filter(({ at }) => at === 24)).toEqual([]);
});
