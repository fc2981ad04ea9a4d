// What release 1.1 stored opens whole. tests/browser/widget/keeping.spec.ts runs both releases' own scripts.
import { expect, test } from "vitest";
import records from "../../released/1.1/records.json";
import { ADA, World } from "../world.js";

const asTexts = (storage) =>
  new Map(Object.entries(storage).map(([key, record]) => [key, JSON.stringify(record)]));

function upgraded() {
  const world = new World();
  world.stored = asTexts(records.localStorage);
  return world;
}

test("the tab's game comes back with its mark, and Undo leads to the one before its restart", async () => {
  const tab = await upgraded().open({});
  tab.session = asTexts(records.sessionStorage);
  await tab.reload();
  const [table] = tab.tables;
  expect([table.deal.number, table.log, table.model.current.assisted]).toEqual([5, records.present, true]);
  for (const _ of [1, 2, 3]) await table.press("Undo");
  expect([table.log, table.state.figures.at(-1).value]).toEqual([records.restarted, "0:30"]);
});

test("a new tab offers that game, and a random table goes on with its own", async () => {
  const world = upgraded();
  expect((await world.table()).notice).toBe("You have an unfinished game: Päckchen · No. 5.");
  expect((await world.table({ deal: "random" })).count).toBe(7);
});

test("the player, the secret before, the games and the settings are as they were", async () => {
  const { account, model, context } = await upgraded().table();
  expect([account.secret, account.formerSecrets]).toEqual([ADA, [records.guest]]);
  const games = account.games().map(({ deal, result }) => `${deal.number} ${result}`);
  expect(games.sort()).toEqual(["1 unfinished", "4 won", "5 unfinished", "6 won", "7 won"]);
  expect(model.preferences).toMatchObject({ fourColour: true, tapSelects: false, safeCards: true });
  expect(await context.gate.ask("hint")).not.toBeNull();
});

test("a waiting win is sent, and a held one once its table may", async () => {
  const world = upgraded();
  for (const [settings, sent] of [
    [{}, 1],
    [{ deal: 6 }, 2],
  ]) {
    await world.table(settings);
    await world.pass(600_000);
    expect(world.server.posts.map(({ secret }) => secret)).toEqual(Array(sent).fill(ADA));
  }
});

test("a save that names only its seed, as release 1.0 wrote them, gets its number and target back", async () => {
  const world = new World();
  const table = await world.table({ deal: 3 });
  const { deal } = table;
  await table.play(2);
  const { log } = table;
  await table.set({ deal: 4 });
  world.stored.set(`game:paeckchen:${deal.seed}`, JSON.stringify({ moves: log, future: "", elapsed: 900 }));
  table.context.choose(table.model.unfinishedGames()[0].deal);
  await world.settle();
  expect([table.deal, table.log]).toEqual([deal, log]);
});
