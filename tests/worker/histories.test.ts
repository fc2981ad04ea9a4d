import { env } from "cloudflare:workers";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lengthen } from "../../bench/service/lengthen.js";
import { intercept } from "../../bench/service/meter.js";
import { addDays, HOUR } from "../../engine/calendar.js";
import { load, proven, rows } from "./support/database.js";
import { OTHER_SPIDER, PAECKCHEN, SPIDER } from "./support/games.js";
import { expectStandings, leaguesOf } from "./support/leagues.js";
import { expectBoardsAndRecords } from "./support/recount.js";
import { newService, setClock } from "./support/service.js";

/** A month ends on the second date, and a week on the fifth. */
const FIRST = "2026-12-30";
const ROUNDS = 20;

const withTarget = (game) => ({ ...game, target: game.moves.split(" ").length + 4 });
const SPIDERS = [SPIDER, OTHER_SPIDER].map(withTarget);
const DAILIES = PAECKCHEN.slice(0, 7);
const LIBRARY = [
  ...SPIDERS.map((game, index) => proven(game, addDays(FIRST, 1 + 3 * index))),
  ...DAILIES.map((game, index) => proven(game, addDays(FIRST, index))),
];
const GAMES = [...DAILIES, ...SPIDERS.flatMap((game) => [2, 4, 6, 8].map((extra) => lengthen(game, extra)))];

const step = fc.record({
  kind: fc.constantFrom(
    ...Array(12).fill("win"),
    ...Array(4).fill("join"),
    ...[
      "win and join",
      "win of a guest",
      "leave",
      "leave",
      "erase",
      "remove wins",
      "remove wins",
      "remove a member",
    ],
  ),
  player: fc.nat(6),
  pick: fc.noBias(fc.nat(9999)),
});

/** Some trips to D1 are lost before they are made and some after their commit, as when the Worker is killed. */
function unreliable(seed: number) {
  const fates = fc.sample(fc.noBias(fc.nat(39)), { seed, numRuns: 1000 });
  let trips = 0;
  return intercept(env.DB, async (trip) => {
    const fate = fates[trips++ % fates.length];
    if (fate > 2) return trip();
    if (fate > 0) await trip();
    throw new Error(fate === 2 ? "Network connection lost." : "The Worker was killed.");
  });
}

it.each([1, 2])("standings equal a full recount throughout the racing history %d", async (seed) => {
  setClock(FIRST);
  await load(LIBRARY);
  const steady = newService();
  const all = [
    await leaguesOf(steady).make(),
    await leaguesOf(steady).make("owner", { variants: ["spider-1"] }),
  ];
  const service = newService({ DB: unreliable(seed) });
  const leagues = leaguesOf(service);
  const counted = new Set();

  for (const race of fc.sample(fc.array(fc.noBias(step), { minLength: 14, maxLength: 18 }), {
    seed,
    numRuns: ROUNDS,
  })) {
    const wins = (await rows("select id from wins where date is not null order by id")).map(({ id }) => id);
    const members = await rows("select id, league from members order by id");
    await Promise.all(
      race.map(({ kind, player, pick }) => {
        const of = (list, salt = 0) => list[(pick + salt) % list.length];
        const league = all[Math.floor(pick / 100) % 2];
        const game = { ...of(GAMES), assisted: pick % 7 === 0 };
        return {
          win: () => service.submit(player, game),
          "win and join": () => service.submit(player, { ...game, league: league.id }),
          "win of a guest": async () => {
            await service.submit("guest", { ...game, league: league.id });
            await service.submit(player, { ...game, formerPlayer: "secret-of-player-guest" });
          },
          join: () => leagues.join(league, player),
          leave: () => leagues.leave(league, player),
          erase: () => service.erase(player),
          "remove wins": () =>
            wins.length > 0 && service.admin("POST", "removals", { wins: [of(wins), of(wins, 1)] }),
          "remove a member": () =>
            members.length > 0 && leagues.remove({ id: of(members).league }, of(members).id),
        }[kind]();
      }),
    );
    for (const league of all) await expectStandings(steady, league);
    await expectBoardsAndRecords();
    for (const { period } of await rows("select period from scores")) counted.add(period);
    // Or the players would run out of leagues that take them.
    await rows("delete from tombstones");
    setClock(Date.now() + 7 * HOUR);
  }
  expect([...counted]).toEqual(expect.arrayContaining(["2026-12", "2027-01", "2026-W53", "2027-W01"]));
});
