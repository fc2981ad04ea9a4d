// Which deal is on the table.
import { describe, expect, test } from "vitest";
import { offers } from "../../../widget/commentary/offers.js";
import { dealOfLink, linkToDeal } from "../../../widget/device/deal-link.js";
import { ADA, BOB, FIRST_DAY, STAND_IN, World } from "../world.js";

const WAITING = { noStorage: true, noRecord: true };
const CONSENT = { noStorage: false, noRecord: false };
const BACK = "Back to this page’s deal";

async function playStandIn(table) {
  table.model.choice.standIn(async () => STAND_IN);
  await table.tab.world.settle();
  await table.play(2);
}

describe("on loading", () => {
  test("a tab goes back to its own game, and a new tab shows the page's deal and offers that game", async () => {
    const world = new World();
    const [first, second] = [await world.open({}), await world.open({})];
    expect([world.stored.size, first.session.size]).toEqual([0, 0]);
    await second.tables[0].pick(3);
    await second.tables[0].play(4);
    await world.deliver();
    for (const tab of [first, second]) await tab.reload();
    expect([first.tables[0].deal.date, second.tables[0].deal.number]).toEqual([FIRST_DAY, 3]);

    const table = await world.table();
    expect([table.deal.date, table.notice]).toEqual([
      FIRST_DAY,
      "You have an unfinished game: Päckchen · No. 3.",
    ]);
    await table.press("Go on with it");
    expect([table.count, table.notice]).toEqual([4, undefined]);
    await table.press(BACK);
    expect([table.deal.date, table.state.title.back]).toEqual([FIRST_DAY, undefined]);
  });

  test.each([
    ["at the same address comes back", "/games", 3],
    ["at an address of its own is not the first page's", "/games/3", null],
  ])("a choice that the host let go on %s", async (_, page, number) => {
    const tab = await new World().open({});
    await tab.tables[0].set({ deal: 3, dealSetAgain: 1, page });
    await tab.tables[0].play(4);
    await tab.reload({ deal: "daily", dealSetAgain: 0, page: "/games" });
    expect(tab.tables[0].deal.number).toBe(number);
  });

  test("a game that is over, or that the tab has left, does not come back", async () => {
    const world = new World();
    const tab = await world.open({});
    await tab.tables[0].pick(3);
    await tab.tables[0].win();
    await tab.reload();
    expect([tab.tables[0].deal.date, tab.tables[0].notice]).toEqual([FIRST_DAY, undefined]);
    await tab.tables[0].pick(4);
    await tab.tables[0].play(1);
    await tab.tables[0].press(BACK);
    await tab.reload();
    expect(tab.tables[0].deal.date).toBe(FIRST_DAY);
  });

  test("a random table goes back to the device's game, and two on a page each to their own", async () => {
    const world = new World();
    const { tables } = await world.open({ deal: "random" }, { deal: "random" });
    for (const [i, table] of tables.entries()) await table.play(2 + i);
    world.time += 30 * 86_400_000;
    const later = await world.open({ deal: "random" }, { deal: "random" });
    expect(later.tables.map(({ count }) => count)).toEqual([2, 3]);
  });

  test("a shared link comes first, and one to a missing deal leads on to the page's", async () => {
    const world = new World();
    const linked = (deal) => world.table({ noPicker: true, linked: { variant: "paeckchen", deal } });
    expect((await linked(7)).deal.number).toBe(7);
    const table = await linked(999);
    expect(table.notice).toBe("The server has no deal “999”, or not yet.");
    await table.press(BACK);
    expect(table.deal.date).toBe(FIRST_DAY);
  });
});

describe("a consent that comes at every load", () => {
  test("brings back the game that the tab was playing, and not the daily won before it", async () => {
    const world = new World();
    const tab = await world.open({});
    await tab.tables[0].win();
    await tab.tables[0].pick("random");
    await tab.tables[0].play(6);
    await tab.reload(WAITING);
    await tab.tables[0].set(CONSENT);
    expect([tab.tables[0].deal.number, tab.tables[0].count]).toEqual([1, 6]);
  });

  test("only offers it if another has been begun", async () => {
    const world = new World();
    const tab = await world.open({ deal: "random" });
    await tab.tables[0].play(10);
    await tab.reload(WAITING);
    await tab.tables[0].play(2);
    await tab.tables[0].set(CONSENT);
    expect(tab.tables[0].count).toBe(2);
    await tab.tables[0].press("Go on with it");
    expect(tab.tables[0].count).toBe(10);
  });
});

describe("a change of attributes", () => {
  test("shows what they name, whatever the visitor had chosen under them, after a reload too", async () => {
    const world = new World();
    const tab = await world.open({ variant: "spider-1" });
    const [table] = tab.tables;
    await table.pick(3);
    await table.play(2);
    for (const variant of ["spider-2", "spider-1"]) await table.set({ variant });
    expect(table.deal).toMatchObject({ variant: "spider-1", date: FIRST_DAY });
    expect(table.model.unfinishedGames()).toMatchObject([{ deal: { number: 3 } }]);
    await tab.reload();
    expect(tab.tables[0].deal).toMatchObject({ variant: "spider-1", date: FIRST_DAY });
  });

  test("shows today's deal though yesterday's is unfinished, and a new one for random", async () => {
    const world = new World();
    const table = await world.table();
    await table.play(2);
    await world.passMidnight();
    const names = [];
    for (const deal of ["random", "daily", "random"]) {
      await table.set({ deal });
      await table.play(1);
      names.push(table.deal.date ?? table.deal.number);
    }
    expect([names, table.heard("choose")]).toEqual([[1, "2026-12-26", 2], []]);
  });
});

describe("without a picker", () => {
  test("the daily is one tap from a stand-in that another tab began", async () => {
    const world = new World();
    world.server.state = "down";
    const offline = await world.table({ noPicker: true, ...WAITING });
    await playStandIn(offline);
    world.server.state = "up";
    const table = await world.table({ noPicker: true, ...WAITING });
    await table.play(3);
    for (const each of [offline, table]) await each.set(CONSENT);
    await table.press("Go on with it");
    expect([table.deal.seed, table.count]).toEqual([STAND_IN.seed, 2]);
    await table.press(BACK);
    expect([table.deal.date, table.count]).toEqual([FIRST_DAY, 3]);
  });

  test("the menu has yesterday's game after a change to today's, and no game of another table", async () => {
    const world = new World();
    await (await world.table({ deal: 5 })).play(1);
    const table = await world.table({ noPicker: true });
    await table.play(3);
    await world.passMidnight();
    await table.press("Play today’s deal");
    const [yesterday, ...others] = offers(table.context);
    expect([yesterday.message, others]).toEqual([expect.stringContaining("25"), []]);
    yesterday.actions[0].run();
    await world.settle();
    expect([table.deal.date, table.count]).toEqual([FIRST_DAY, 3]);
  });
});

describe("the host", () => {
  test("hears of every choice before it is made, as the attributes would name it", async () => {
    const table = await new World().table();
    await table.pick(3, "spider-2");
    table.context.choose(STAND_IN);
    await table.tab.world.settle();
    await table.press(BACK);
    expect(table.events.map(([name]) => name).join(" ")).toBe("ready choose ready choose ready choose ready");
    expect(table.heard("choose")).toEqual([
      { variant: "spider-2", deal: 3 },
      { variant: "paeckchen", deal: "", seed: STAND_IN.seed },
      { variant: "paeckchen", deal: "daily" },
    ]);
  });

  test("can cancel a choice or a link, and then nothing changes", async () => {
    const world = new World();
    const table = await world.table({ cancels: true, linked: { variant: "paeckchen", deal: 7 } });
    await table.pick(3);
    expect([table.deal.date, table.heard("choose").length, world.server.dealRequests]).toEqual([
      FIRST_DAY,
      2,
      1,
    ]);
  });

  test.each([
    [{}, "spider-1 spider-2 spider-4 paeckchen klondike-1 klondike-3"],
    [{ league: "club" }, "spider-1"],
    [{ league: "club", variants: "Klondike-3, spider-2  freecell" }, "spider-2 klondike-3"],
  ])("with %j offers %s, of a database without FreeCell", async (settings, variants) => {
    const world = new World();
    world.server.variants.pop();
    const table = await world.table(settings);
    await table.model.loadVariants();
    expect(table.model.variants.join(" ")).toBe(variants);
  });

  test("that limits the variants has no link followed to another, and hears of a wrong name", async () => {
    const table = await new World().table({
      variants: "paeckchen",
      linked: { variant: "spider-1", deal: 7 },
    });
    expect(table.deal.variant).toBe("paeckchen");
    await table.set({ variants: "poker" });
    expect([table.heard("error"), table.model.variants.length]).toMatchObject([
      [{ code: "invalid-variants" }],
      7,
    ]);
  });
});

describe("a classic number", () => {
  test.each(["up", "down"])("plays as a seed with the server %s", async (state) => {
    const world = new World();
    const table = await world.table();
    world.server.state = state;
    await table.pick(24680, "freecell");
    expect([table.deal.seed, table.state.title.detail, table.notice]).toEqual([
      24680,
      "No. 24680",
      undefined,
    ]);
  });

  test("may be as large as a seed, in the attribute too", async () => {
    const table = await new World().table({ variant: "freecell", deal: "4294967295" });
    expect([table.deal.seed, table.state.title.detail]).toEqual([4294967295, "No. 4294967295 · unchecked"]);
    await table.set({ deal: "4294967296" });
    expect(table.heard("error")).toMatchObject([{ code: "invalid-deal" }]);
  });

  test.each([11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948])(
    "such as %i, which is known to be lost, says so before the server has answered, and after",
    async (deal) => {
      const table = await new World().table();
      const picked = table.pick(deal, "freecell");
      expect([table.deal.seed, table.notice]).toEqual([deal, "This deal cannot be won."]);
      await picked;
      expect([table.count, table.notice]).toEqual([0, "This deal cannot be won."]);
      expect(table.state.spoken).toMatch(/^The cards are ready.*This deal cannot be won/);
    },
  );
});

describe("while the server is down", () => {
  test("each choice of a random deal gives a new one, solved on the device", async () => {
    const world = new World();
    const table = await world.table();
    world.server.state = "down";
    for (const _ of [1, 2]) {
      await table.pick("random");
      await table.model.choice.arrival;
    }
    const deals = table.heard("ready");
    expect(new Set(deals.map(({ seed }) => seed)).size).toBe(3);
    expect([deals[2].status, table.notice]).toEqual(["winnable", undefined]);
  });

  test("the table says so, and deals by itself when the network is back", async () => {
    const world = new World();
    world.server.state = "down";
    const table = await world.table();
    expect([table.notice, table.buttons]).toEqual([
      "The server cannot be reached.",
      ["Try again", "Play a deal solved here"],
    ]);
    world.server.state = "up";
    table.controller.wake();
    await world.settle();
    expect([table.deal.date, table.notice]).toEqual([FIRST_DAY, undefined]);
  });
});

test.each([
  [{ variant: "klondike" }, "invalid-variant", 'variant="klondike" is not valid. It takes: spider-1, '],
  [{ seed: "4294967296" }, "invalid-seed", 'seed="4294967296" is not valid'],
  [{ deal: "2026-02-30" }, "invalid-deal", 'deal="2026-02-30" is not valid'],
  [{ api: "mailto:me" }, "invalid-api", 'api="mailto:me" is not valid'],
  [{ api: null }, "invalid-api", "needs an api attribute"],
])("%j is explained, with a way on", async (settings, code, message) => {
  const table = await new World().table(settings);
  expect([table.notice, table.buttons]).toEqual([
    expect.stringContaining(message),
    ["Play a deal solved here"],
  ]);
  expect(table.heard("error")).toMatchObject([{ code }]);
  expect(table.controller.hostCalls.play("d")).toBe(false);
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
  await playStandIn(tab.tables[0]);
  await tab.reload();
  const [table] = tab.tables;
  expect([table.deal, table.state.title.detail]).toEqual([STAND_IN, "Stand-in"]);
  world.server.state = "up";
  await table.press("Play the real deal");
  expect(table.deal.date).toBe(FIRST_DAY);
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
