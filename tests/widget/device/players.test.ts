// Whose games and wins are whose.
import { describe, expect, test } from "vitest";
import { visitorOf } from "../../../widget/device/account.js";
import { secretIn } from "../../../widget/device/secrets.js";
import { ADA, API, BOB, CARA, FIRST_DAY, failure, tokenFor, World } from "../world.js";

const storedText = (world) => JSON.stringify([...world.stored]);

describe("a player that the host sets", () => {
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
    expect(tab.tables[0].heard("record")).toEqual([]);
  });
});

describe("a reader whom a token signs in", () => {
  const READER = { league: "club", token: tokenFor("7") };

  test("gets the guest's games only by agreeing, and never becomes the device's own", async () => {
    const world = new World();
    const table = await world.table();
    await table.play(8);
    await table.set(READER);
    expect([table.count, table.account.mayTakeGuestGames]).toEqual([0, true]);
    table.account.takeGuestGames();
    await world.settle();
    expect([table.count, table.account.mayTakeGuestGames]).toEqual([8, false]);
    await table.win();
    expect(world.server.wins).toMatchObject([{ secret: table.secret }]);
    expect(storedText(world)).not.toContain(table.secret);
  });

  test.each([
    [tokenFor("7", "bad"), "You could not be signed in. Your wins wait until you are."],
    ["no-jwt", "You could not be signed in, and are playing as a guest."],
  ])(
    "with the token %s is told of the failure, though the browser has a guest's games",
    async (token, message) => {
      const world = new World();
      await (await world.table()).play(8);
      const table = await world.table({ ...READER, token });
      expect([table.notice, table.account.mayTakeGuestGames]).toEqual([message, false]);
      expect(table.heard("error")).toMatchObject([{ code: "invalid-token" }]);
    },
  );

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

/** A guest who has won the daily and two numbers, and has begun a third. */
async function somebody(world) {
  const table = await world.table();
  for (const deal of ["daily", 1, 2]) {
    await table.pick(deal);
    await table.win();
  }
  await table.pick(3);
  await table.play(5);
  return table;
}

describe("a secret that the visitor enters", () => {
  test("takes nothing from the player before, and going back restores everything", async () => {
    const world = new World();
    const table = await somebody(world);
    const [guest, games, wins] = [table.secret, table.account.games(), structuredClone(world.server.wins)];

    await table.enter(BOB);
    await world.pass(60_000);
    expect([table.count, table.account.games(), table.account.formerSecrets]).toEqual([0, [], [guest]]);
    await table.enter(CARA);
    await table.tab.reload();
    const [reloaded] = table.tab.tables;
    expect(reloaded.account.formerSecrets).toEqual([BOB, guest]);

    await reloaded.enter(guest);
    await world.pass(60_000);
    expect([reloaded.deal.number, reloaded.count, reloaded.account.games()]).toEqual([3, 5, games]);
    expect([world.server.wins, world.server.posts.length]).toEqual([wins, 3]);
  });

  test("leaves a waiting win to be sent as its winner's", async () => {
    const world = new World();
    const table = await world.table();
    world.server.state = "down";
    await table.win();
    const guest = table.secret;
    await table.enter(BOB);
    world.server.state = "up";
    await world.pass(60_000);
    expect([world.server.wins, table.heard("record")]).toMatchObject([[{ secret: guest }], []]);
  });

  test("sets aside a guest who has only begun a game, with a way back", async () => {
    const table = await new World().table();
    await table.play(5);
    await table.enter(BOB);
    expect(table.count).toBe(0);
    await table.enter(table.account.formerSecrets[0]);
    expect(table.count).toBe(5);
  });

  test("before a consent takes nothing from the device's player either", async () => {
    const world = new World();
    const guest = (await somebody(world)).secret;
    const table = await world.table({ noStorage: true });
    await table.enter(BOB);
    await table.set({ noStorage: false });
    await world.pass(60_000);
    expect([table.secret, table.account.games(), table.account.formerSecrets]).toEqual([BOB, [], [guest]]);
    expect(world.server.wins.map(({ secret }) => secret)).toEqual([guest, guest, guest]);
  });

  test("owns what is played before the consent of a later visit", async () => {
    const world = new World();
    await (await world.table()).enter(BOB);
    const table = await world.table({ noStorage: true });
    await table.win();
    await table.set({ noStorage: false });
    await world.pass(60_000);
    expect([table.model.current.game.result, table.account.formerSecrets]).toEqual(["won", []]);
    expect(world.server.wins).toMatchObject([{ secret: BOB }]);
  });

  test("gets the former player's things by a merge, which moves just what it has said", async () => {
    const world = new World();
    const table = await somebody(world);
    const guest = table.secret;
    world.time += 3 * 86_400_000;
    await table.win();
    await table.enter(BOB);
    expect(table.account.whatWouldMove(guest)).toEqual({ games: 4, wins: 1 });

    table.account.merge(guest);
    await world.pass(60_000);
    expect(table.account.games()).toHaveLength(4);
    await table.pick(1);
    await world.pass(60_000);
    expect(world.server.wins.map(({ secret }) => secret)).toEqual([guest, guest, guest, BOB]);
    expect(table.account.whatWouldMove(guest)).toEqual({ games: 0, wins: 0 });
  });

  test("is forgotten without the former players, and they without it", async () => {
    const world = new World();
    const table = await somebody(world);
    const guest = table.secret;
    for (const secret of [ADA, BOB]) await table.enter(secret);
    await table.play(2);
    table.account.forget(ADA);
    expect([table.secret, table.count, table.account.formerSecrets]).toEqual([BOB, 2, [guest]]);
    table.account.forget();
    expect([table.secret, table.count, storedText(world).includes(BOB)]).toEqual([null, 0, false]);
    await table.enter(guest);
    expect(table.account.games()).toHaveLength(4);
  });

  test("may come as a link", () => {
    expect([` ${ADA}\n`, `${API}/me?lang=de#player=${ADA}`].map(secretIn)).toEqual([ADA, ADA]);
    expect(["", ADA.slice(0, 21), `${API}/me`, `${API}/me#player=short`].map(secretIn)).toEqual(
      Array(4).fill(null),
    );
  });
});

test("a player who is forgotten leaves no game on any table, and no win to send again", async () => {
  const world = new World();
  const [table, otherTab] = [await world.table(), await world.table()];
  await table.win();
  await world.deliver();
  visitorOf(table.tab.device, API).forget();
  await world.pass(60_000);
  expect([table.count, otherTab.count, table.secret, world.server.posts.length]).toEqual([0, 0, null, 1]);
});

describe("a month's stars", () => {
  const daily = { variant: "paeckchen", date: FIRST_DAY, onTime: true };

  test("hold the best win of a daily that is being tried again, with no server", async () => {
    const world = new World();
    const table = await world.table();
    world.server.state = "down";
    table.model.current.deal.target = 500;
    await table.win();
    table.moves.restart();
    expect([table.account.stars("2026-12"), table.account.stars("2027-01")]).toEqual([
      [{ ...daily, stars: 3 }],
      [],
    ]);
    expect(table.account.totals("paeckchen")).toEqual({ won: 1, lost: 0, unfinished: 0 });
  });

  test("say that a closed daily was not won on time", async () => {
    const world = new World();
    world.time += 5 * 86_400_000;
    const table = await world.table({ deal: FIRST_DAY });
    await table.win();
    expect(table.account.stars("2026-12")).toMatchObject([{ date: FIRST_DAY, onTime: false }]);
  });

  test("keep the server's last answer for when it is down, and for that player alone", async () => {
    const world = new World();
    world.server.wins.push({ ...daily, secret: ADA });
    const tab = await world.open({ player: ADA });
    await tab.tables[0].account.refreshStars("2026-12");
    world.server.state = "down";
    await tab.reload();
    const [table] = tab.tables;
    await expect(table.account.refreshStars("2026-12")).rejects.toMatchObject({ code: "network-error" });
    expect(table.account.stars("2026-12")).toEqual([{ ...daily, stars: 2 }]);
    await table.set({ player: BOB });
    expect(table.account.stars("2026-12")).toEqual([]);
  });
});

test("the device knows which games a player has played, and which last", async () => {
  const world = new World();
  const table = await world.table();
  expect([table.account.hasPlayed("paeckchen"), table.account.lastVariant()]).toEqual([false, null]);
  await table.play(1);
  await table.pick(1, "spider-4");
  world.time += 1000;
  await table.play(1);
  expect(["paeckchen", "spider", "klondike"].map((game) => table.account.hasPlayed(game))).toEqual([
    true,
    true,
    false,
  ]);
  expect(table.account.lastVariant()).toBe("spider-4");
});
