import { describe, expect, test } from "vitest";
import { splitMix32 } from "../../../engine/index.js";
import { dealOfLink, linkToDeal } from "../../../widget/device/deal-link.js";
import { tidy } from "../../../widget/device/tidy.js";
import { Visitor } from "../../../widget/device/visitor.js";
import { displacedDeal } from "../../../widget/model/set-aside.js";
import { ADA, API, BOB, FIRST_DAY, failure, STAND_IN, tokenFor, World } from "./world.js";

const WAITING = { noStorage: true, noRecord: true };
const CONSENT = { noStorage: false, noRecord: false };
const storedText = (world) => JSON.stringify([...world.stored]);

describe("tabs", () => {
  test("a stale tab's undo starts from the newest copy, though no event has reached it", async () => {
    const world = new World();
    const [newer, older] = [await world.table(), await world.table()];
    await newer.play(30);
    older.model.actions.undo();
    await world.deliver();
    expect([newer.count, older.count]).toEqual([29, 29]);
  });

  test("a tab that only saves its time leaves the other's moves alone", async () => {
    const world = new World();
    const older = await world.table();
    await older.play(1);
    await (await world.table()).play(20);
    older.model.setPlaying(false);
    expect((await world.table()).count).toBe(21);
  });

  test("a tab that has shown only the daily stays on it when another picks a deal", async () => {
    const world = new World();
    const first = await world.open({});
    expect([world.stored.size, first.session.size]).toEqual([0, 0]);
    await (await world.table()).pick(3);
    await world.deliver();
    await first.reload();
    expect(first.tables[0].deal.date).toBe(FIRST_DAY);
    expect((await world.table()).deal.number).toBe(3);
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
    expect([two.log, two.model.current.others[0].moves]).toEqual(logs);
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

  test("it brings back a random deal, or offers it if another has been begun", async () => {
    const world = new World();
    const tab = await world.open({ deal: "random" });
    await tab.tables[0].play(10);
    const { deal } = tab.tables[0];
    await tab.reload(WAITING);
    await tab.tables[0].set(CONSENT);
    expect([tab.tables[0].deal, tab.tables[0].count]).toEqual([deal, 10]);

    await tab.reload(WAITING);
    await tab.tables[0].play(2);
    await tab.tables[0].set(CONSENT);
    expect([tab.tables[0].count, displacedDeal(tab.tables[0].model)]).toEqual([2, deal]);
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
});

describe("players", () => {
  test("the guest's game goes to the first player, and nothing to the second", async () => {
    const world = new World();
    const [table, otherTab] = [await world.table(), await world.table()];
    await table.play(8);
    await table.set({ player: ADA });
    await world.deliver();
    expect([table.count, otherTab.count]).toEqual([8, 0]);
    for (const player of [BOB, null]) {
      await table.set({ player });
      expect(table.count).toBe(0);
    }
    await table.set({ player: ADA });
    expect([table.count, table.heard("ready").length]).toEqual([8, 1]);
  });

  test("a player who is set late costs no second request", async () => {
    const world = new World();
    const table = await world.table();
    for (const player of [ADA, BOB]) await table.set({ player });
    expect(world.server.dealRequests).toBe(1);
  });

  test("a guest's daily that has closed stays with the secret that won it", async () => {
    const world = new World();
    const table = await world.table();
    await table.win();
    const guest = table.secret;
    world.time += 3 * 86_400_000;
    await table.set({ player: ADA });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ secret: guest, date: FIRST_DAY }]);
  });

  test("a guest's win whose answer was lost is still listed once", async () => {
    const world = new World();
    const table = await world.table();
    world.server.state = "mute";
    await table.win();
    world.server.state = "up";
    await table.set({ player: ADA });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ secret: ADA }]);
  });

  test("a player's waiting win is sent after they have left, and their secret goes with it", async () => {
    const world = new World();
    const tab = await world.open({ player: ADA });
    world.server.state = "down";
    await tab.tables[0].win();
    expect(storedText(world)).toContain(ADA);
    world.server.state = "up";
    await tab.reload({ player: BOB });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ secret: ADA }]);
    expect(storedText(world)).not.toContain(ADA);
    expect(tab.tables[0].heard("recorded")).toEqual([]);
  });
});

describe("a reader whom a token signs in", () => {
  const READER = { league: "club", token: tokenFor("7") };

  test("gets the guest's games only by agreeing, and never becomes the device's own", async () => {
    const world = new World();
    const table = await world.table();
    await table.play(8);
    await table.set(READER);
    expect([table.count, table.model.account.mayTakeGuestGames]).toEqual([0, true]);
    table.model.account.takeGuestGames();
    await world.settle();
    expect([table.count, table.model.account.mayTakeGuestGames]).toEqual([8, false]);
    await table.win();
    expect(world.server.wins).toMatchObject([{ secret: table.secret }]);
    expect(storedText(world)).not.toContain(table.secret);
  });

  test("has their games while the server is down, and their wins wait for a new key's sign-in", async () => {
    const world = new World();
    const tab = await world.open(READER);
    await tab.tables[0].play(4);
    world.server.state = "down";
    await tab.reload();
    expect(tab.tables[0].count).toBe(4);
    await tab.tables[0].win();

    world.server.state = "up";
    world.server.refusals = [failure(401, "unauthorized")];
    await tab.reload({ token: tokenFor("7", "2") });
    await world.pass(60_000);
    expect(world.server.wins).toMatchObject([{ secret: expect.stringContaining("club-7-2") }]);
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
    expect(
      [world.server.posts, winner.heard("recorded"), other.heard("recorded")].map((l) => l.length),
    ).toEqual([1, 1, 0]);
  });
});

describe("the day", () => {
  test("an unplayed daily gives way to the next, and a begun one is offered it", async () => {
    const world = new World();
    const [unplayed, begun] = [await world.table({ player: ADA }), await world.table({ player: BOB })];
    await begun.play(3);
    await world.passMidnight();
    expect([unplayed.deal.date, unplayed.model.choice.newDaily]).toEqual(["2026-12-26", null]);
    expect([begun.deal.date, begun.model.choice.newDaily.date]).toEqual([FIRST_DAY, "2026-12-26"]);
  });

  test.each([86_400_000, -86_400_000, -5 * 3_600_000])(
    "is the server's, with the device %i ms off",
    async (skew) => {
      const world = new World();
      world.skew = skew;
      const table = await world.table();
      await table.play(3);
      world.time += 3_600_000;
      await world.tick();
      expect(table.model.choice.newDaily).toBeNull();
      await world.passMidnight();
      expect(table.model.choice.newDaily.date).toBe("2026-12-26");
    },
  );
});

test("without the server, a saved game opens by its number, and a stand-in leads back to the real deal", async () => {
  const world = new World();
  await (await world.table({ deal: 5 })).play(3);
  world.server.state = "down";
  expect((await world.table({ deal: 5, noPicker: true })).count).toBe(3);

  const tab = await world.open({});
  tab.tables[0].model.choice.standIn(async () => STAND_IN);
  await world.settle();
  await tab.tables[0].play(1);
  await tab.reload();
  expect([tab.tables[0].deal, tab.tables[0].model.choice.realDeal.deal]).toEqual([STAND_IN, "daily"]);
});

test("a shared link names any kind of deal, and keeps the page's own query", () => {
  const page = new URL("https://host.example/games?from=mail");
  for (const [name, request] of [
    [{ date: FIRST_DAY }, { deal: FIRST_DAY }],
    [{ number: 17 }, { deal: 17 }],
    [{}, { deal: "", seed: STAND_IN.seed }],
  ]) {
    const { search } = new URL(linkToDeal(page, { ...STAND_IN, ...name }));
    expect(search).toMatch(/^\?from=mail&solitaire=paeckchen\//);
    expect(dealOfLink(search)).toEqual({ variant: "paeckchen", ...request });
  }
  for (const search of ["", "?solitaire=klondike/1", "?solitaire=spider-1/0"])
    expect(dealOfLink(search)).toBeNull();
});

test("tidying drops the oldest records, but no waiting win, and the games still count", async () => {
  const world = new World();
  for (let i = 0; i < 450; i++) {
    const queued = { submission: { moves: "d" }, owner: "", win: i > 0 ? {} : null, savedAt: i };
    world.stored.set(`win:api ${i}`, JSON.stringify(queued));
    world.stored.set(`game:spider-1:${i}`, JSON.stringify({ moves: "d", savedAt: i }));
  }
  const tab = await world.open({});
  const { store } = tab.tables[0].model.account;
  tidy(store);
  expect(store.keys("game:")).toEqual(Array.from({ length: 200 }, (_, i) => `game:spider-1:${250 + i}`));
  expect(store.keys("win:").slice(0, 2)).toEqual(["win:api 0", "win:api 50"]);
  expect(new Visitor(tab.device, API).totals("spider-1")).toEqual({ won: 0, lost: 0, unfinished: 450 });
});

test("a player who is forgotten leaves no game on any table, and no win to send again", async () => {
  const world = new World();
  const [table, otherTab] = [await world.table(), await world.table()];
  await table.win();
  await world.deliver();
  new Visitor(table.tab.device, API).forget();
  await world.pass(60_000);
  expect([table.count, otherTab.count, table.secret, world.server.posts.length]).toEqual([0, 0, null, 1]);
});
