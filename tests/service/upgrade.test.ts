// Each released/VERSION/state is what `serve` of that release wrote, with its write-ahead log folded in. 1.0 is the
// commit b078919, and 1.1 is a3b6088. answers.json is what the release then answered, less the decks.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { costOfDeploying } from "../../bench/service/loading.js";
import { readDeals, writeDeals } from "../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { libraryStatements } from "../../cli/service/library.js";
import { createClient } from "../../client/index.js";
import { ROWS_A_UNIT } from "../../db/units.js";
import { scratchFolder } from "../cli/run.js";
import first from "./released/1.0/answers.json";
import second from "./released/1.1/answers.json";
import { cliAt, serveIn } from "./serve.js";

async function serveState(version: string, now: string) {
  const folder = scratchFolder();
  cpSync(join(import.meta.dirname, "released", version, "state"), join(folder, "state"), { recursive: true });
  const numberOne = readDeals(SHIPPED_LIBRARY, "spider-2").find(({ number }) => number === 1);
  writeDeals(join(folder, "library"), "spider-2", [{ ...numberOne, target: 150 }]);
  const options = { cli: await cliAt(Date.parse(now)), env: { ADMIN_SECRET: "admin" } };
  const { url } = await serveIn(folder, ["--state", "state", "--library", "library"], options);
  return url;
}

/** Serves a release's state at the moment of its answers, and expects each of them again. */
async function expectAnswers(version: string, { now, answers }) {
  const url = await serveState(version, now);
  for (const { path, player, body } of answers) {
    const response = await fetch(url + path, {
      headers: player ? { Authorization: `Bearer ${player}` } : {},
    });
    // A feed's cursor is opaque, and now also names the wins that it waits for.
    if (body.more !== undefined) body.next = expect.stringMatching(`^${body.next}\\b`);
    expect(await response.json(), path).toMatchObject(body);
  }
  return url;
}

it("opens the state of release 1.0 with every answer as before, and adds targets and leagues", async () => {
  const url = await expectAnswers("1.0", first);
  const { repeat, removed } = first;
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

it("opens the state of release 1.1 with every answer as before", async () => {
  await expectAnswers("1.1", second);
});

it("honours the secrets, removals, receipts and cursors of release 1.1 a week later", async () => {
  const url = await serveState("1.1", "2027-01-07T12:00Z");
  const { league, signed, putOff, players } = second;
  const as = (name: string) => createClient(url, { player: players[name] });
  expect(await as("ada").figures(league, { month: "2026-12" })).toMatchObject({
    activeMembers: 2,
    newMembers: 2,
  });
  expect(await createClient(url).signIn(signed.id, signed.token)).toMatchObject({ player: players.reader });
  await expect(as("cy").joinLeague(league)).rejects.toMatchObject({ code: "member-removed" });
  await expect(as("eve").rename("Eve")).rejects.toMatchObject({ code: "player-barred" });
  await expect(as("cy").rename("Rude")).rejects.toMatchObject({ code: "name-removed" });

  const win = await as("bo").submitWin(putOff.game);
  expect(win.date).toBe(putOff.date);
  expect((await as("ada").leagueWins(league, { after: second.cursor })).wins).toMatchObject([{ id: win.id }]);
});

it.each([
  ["none", 60_000],
  ["1.0", 70_000],
  ["1.1", 70_000],
])(
  "deploying the shipped library on release %s writes at most %d rows, and is charged",
  async (release, most) => {
    const { rows, units, rowsAgain } = await costOfDeploying(release);
    expect([rows <= most, rowsAgain], `${rows} rows`).toEqual([true, 0]);
    // Creating the tables is not charged.
    expect(Math.abs(rows - units * ROWS_A_UNIT)).toBeLessThan(200);
  },
);

it("the shipped library's statements fit D1's limit, and only those for deploying are charged", () => {
  const statements = libraryStatements();
  expect(Math.max(...statements.map(({ length }) => length))).toBeLessThan(100_000);
  expect(statements.filter((statement) => statement.includes("usage"))).toEqual([]);
});
