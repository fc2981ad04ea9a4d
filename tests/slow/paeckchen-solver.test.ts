import { expect, test } from "vitest";
import { Game } from "../../engine/index.js";
import { solve } from "../../solver/index.js";

test("wins 1,435 of seeds 1 to 3,000, and proves the rest lost", () => {
  const statuses = Array.from(
    { length: 3000 },
    (_, index) => solve(Game.fromSeed("paeckchen", index + 1)).status,
  );
  const count = (status) => statuses.filter((each) => each === status).length;
  expect([count("won"), count("unwinnable")]).toEqual([1435, 1565]);
});
