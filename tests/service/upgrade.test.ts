// released/state is what `serve` of release b078919 wrote, with its write-ahead log folded in.
// released/answers.json is what that release then answered, less the decks.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readDeals, writeDeals } from "../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { createClient } from "../../client/index.js";
import { scratchFolder } from "../cli/run.js";
import released from "./released/answers.json";
import { serveIn } from "./serve.js";

it("opens the state of release b078919 with every answer as before, and adds targets and leagues", async () => {
  const folder = scratchFolder();
  cpSync(join(import.meta.dirname, "released/state"), join(folder, "state"), { recursive: true });
  const first = readDeals(SHIPPED_LIBRARY, "spider-2").find(({ number }) => number === 1);
  writeDeals(join(folder, "library"), "spider-2", [{ ...first, target: 150 }]);
  const { url } = await serveIn(folder, ["--state", "state", "--library", "library"]);

  for (const { path, player, body } of released.answers) {
    const response = await fetch(url + path, {
      headers: player ? { Authorization: `Bearer ${player}` } : {},
    });
    expect(await response.json(), path).toMatchObject(body);
  }
  const { repeat, removed } = released;
  const ada = createClient(url, { player: repeat.player });
  expect(await ada.submitWin(repeat.game)).toMatchObject({ id: repeat.id, number: 1, stars: 3 });
  await expect(createClient(url, removed).submitWin(removed.game)).rejects.toMatchObject({
    code: "win-removed",
  });

  expect(await ada.deal("spider-2", 1)).toMatchObject({ par: 99, target: 150 });
  expect(await ada.deal("paeckchen", 1)).toMatchObject({ par: 135, target: 135 });
  const league = await ada.createLeague({ name: "Old hands" });
  expect(await ada.joinLeague(league.id)).toMatchObject({ name: "Ada" });
});
