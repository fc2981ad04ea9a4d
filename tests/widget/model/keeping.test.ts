// No game and no win is lost: across tabs, consent and outages.
import { describe, expect, test } from "vitest";
import { splitMix32 } from "../../../engine/index.js";
import { visitorOf } from "../../../widget/device/account.js";
import { tidy } from "../../../widget/device/tidy.js";
import { API, FIRST_DAY, failure, playedOn, World } from "../world.js";

const storedText = (world) => JSON.stringify([...world.stored]);

describe("tabs", () => {
  test("a stale tab first shows the newest copy, though no event has reached it, and then plays on from there", async () => {
    const world = new World();
    const [newer, older] = [await world.table(), await world.table()];
    await newer.load(playedOn(newer.model.current.game, () => 0, 3).log);
    older.moves.restart();
    expect(older.count).toBe(3);
    older.moves.undo();
    await world.deliver();
    expect([newer.count, older.count]).toEqual([2, 2]);
  });

  test("a tab that only saves its time leaves the other's moves alone", async () => {
    const world = new World();
    const older = await world.table();
    await older.play(1);
    await (await world.table()).play(20);
    older.model.setPlaying(false);
    expect((await world.table()).count).toBe(21);
  });

  test("games played apart while storage was full are both kept", async () => {
    const world = new World();
    const [one, two] = [await world.table(), await world.table()];
    world.storageState = "full";
    await one.play(12, splitMix32(1));
    await two.play(9, splitMix32(2));
    const logs = [one.log, two.log];
    expect(one.model.current.isKept).toBe(false);
    world.storageState = "ok";
    for (const table of [two, one]) table.model.wake();
    await world.deliver();
    expect([two.log, two.notice]).toEqual([logs[0], "You have another game of this deal, with 9 moves."]);
    await two.press("Switch to the other game");
    expect([two.model.current.others[0].moves, two.log]).toEqual(logs);
  });
});

describe("consent", () => {
  test("withdrawn, it stops all writing, and given again, it saves what was played", async () => {
    const world = new World();
    const table = await world.table();
    await table.play(5);
    const before = storedText(world);
    await table.set({ noStorage: true, deal: 2 });
    await table.play(7);
    await table.set({ deal: "daily" });
    await table.play(1);
    expect([table.count, storedText(world)]).toEqual([6, before]);
    await table.set({ noStorage: false });
    expect([(await world.table()).count, (await world.table({ deal: 2 })).count]).toEqual([6, 7]);
  });

  test("a held win is sent after a reload with consent, and not by a table that never held it", async () => {
    const world = new World();
    const tab = await world.open({ noRecord: true });
    await tab.tables[0].win();
    await tab.tables[0].pick(4);
    await world.table({ deal: 9 });
    await world.pass(60_000);
    expect(world.server.posts).toEqual([]);
    await tab.reload({ noRecord: false });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ date: FIRST_DAY }]);
  });

  test("a held win is sent when no-record is lifted on another page, before the storage or after", async () => {
    const world = new World();
    await (await world.table({ noRecord: true })).win();
    const other = await world.table({ deal: 9, page: "/other", noRecord: true, noStorage: true });
    await other.set({ noRecord: false });
    await other.set({ noStorage: false });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ date: FIRST_DAY }]);
  });

  test("a held win stays where another page shows the same deal, and has lifted nothing", async () => {
    const world = new World();
    await (await world.table({ noRecord: true })).win();
    const other = await world.table({ page: "/other" });
    await world.pass(60_000);
    expect([world.server.posts, other.model.delivery.isHeld]).toEqual([[], true]);
  });

  test("a setting that is changed before it leaves the stored ones as they are", async () => {
    const world = new World();
    const [first, waiting] = [await world.table(), await world.table({ noStorage: true })];
    first.model.setPreference("tapSelects", true);
    first.model.setPreference("safeCards", false);
    waiting.model.setPreference("fourColour", true);
    await waiting.set({ noStorage: false });
    await world.deliver();
    for (const { state } of [first, waiting])
      expect(state.table).toMatchObject({
        tapSelects: true,
        safeCards: false,
        fourColour: true,
        sounds: false,
      });
  });
});

describe("wins", () => {
  test("one that the cap puts off goes again with its receipt", async () => {
    const world = new World();
    world.server.refusals = [failure(503, "cap-reached", { receipt: "signed" })];
    const table = await world.table({ league: "club" });
    await table.win();
    expect(table.model.delivery.problem).toBe("cap-reached");
    await world.pass(60_000);
    expect(world.server.posts.at(-1)).toMatchObject({ receipt: "signed", league: "club" });
  });

  test("of two tabs, the one that won sends it and announces it", async () => {
    const world = new World();
    const [other, winner] = [await world.table({ deal: 2 }), await world.table()];
    world.server.state = "down";
    await winner.win();
    await world.pass(30_000);
    world.server.state = "up";
    for (const table of [other, winner]) table.model.wake();
    await world.pass(60_000);
    expect([world.server.posts, winner.heard("record"), other.heard("record")].map((l) => l.length)).toEqual([
      1, 1, 0,
    ]);
  });

  test.each([0, 1])(
    "two tabs that show a waiting win announce it once, with tab %i sending",
    async (sender) => {
      const world = new World();
      const winner = await world.table();
      world.server.state = "down";
      await winner.win();
      const tables = [winner, await world.table()];
      await world.pass(600_000);
      world.server.state = "up";
      tables[sender].model.wake();
      await world.pass(600_000);
      expect(tables.flatMap((table) => table.heard("record"))).toHaveLength(1);
    },
  );
});

test("tidying drops the oldest records, but no waiting win, and the games still count", async () => {
  const world = new World();
  for (let i = 0; i < 450; i++) {
    const queued = { submission: { moves: "d" }, owner: "", win: i > 0 ? {} : null, savedAt: i };
    world.stored.set(`win:api ${i}`, JSON.stringify(queued));
    world.stored.set(`game:spider-1:${i}`, JSON.stringify({ moves: "d", savedAt: i }));
  }
  const tab = await world.open({});
  const { store } = tab.tables[0].account;
  tidy(store);
  expect(store.keys("game:")).toEqual(Array.from({ length: 200 }, (_, i) => `game:spider-1:${250 + i}`));
  expect(store.keys("win:").slice(0, 2)).toEqual(["win:api 0", "win:api 50"]);
  expect(visitorOf(tab.device, API).totals("spider-1")).toEqual({ won: 0, lost: 0, unfinished: 450 });
});
