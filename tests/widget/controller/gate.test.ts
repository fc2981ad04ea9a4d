// What costs stars.
import { describe, expect, test } from "vitest";
import { openGate } from "../../../widget/controller/gate.js";
import { BOB, playedOn, World } from "../world.js";

const winningLine = (table) => playedOn(table.model.current.gameAfter([])).moves;

const WAYS_TO_HELP = {
  "a hint": ({ features }) => features.ask("hint"),
  "a review": ({ features, model }) => features.review(model.current.game.moves),
  "a winning line": ({ features }, table) => features.watch(winningLine(table)),
  "the solver's line": ({ features }, table) => features.watchSolution(winningLine(table)),
};

async function begun() {
  const table = await new World().table();
  await table.play(3);
  return table;
}

/** Waits for the question, and gives what will come of the request. */
async function askFor(help, table) {
  const outcome = WAYS_TO_HELP[help](table.context, table);
  await table.tab.world.settle();
  return { outcome };
}

describe.each(Object.keys(WAYS_TO_HELP))("%s", (help) => {
  test("is asked about first, and a question that is closed or played past costs nothing", async () => {
    const table = await begun();
    for (const decline of [() => table.state.notice.close(), () => table.play(1)]) {
      const { outcome } = await askFor(help, table);
      expect(table.notice).toContain("marks this deal as assisted");
      await decline();
      expect(await outcome).toBeFalsy();
      expect([table.notice, table.context.overlays.replay, table.model.current.assisted]).toEqual([
        undefined,
        null,
        false,
      ]);
    }
  });
});

test("help that is agreed to marks the deal once and for good, and the host hears of it", async () => {
  const table = await begun();
  const { outcome } = await askFor("a winning line", table);
  await table.press("Go ahead");
  expect([await outcome, table.state.table.isPlayable]).toEqual([true, false]);
  expect(await (await askFor("the solver's line", table)).outcome).toBe(true);
  expect(table.heard("help")).toMatchObject([{ assisted: true, moveCount: 3 }]);

  await table.tab.reload();
  const [reloaded] = table.tab.tables;
  await reloaded.press("Restart");
  await reloaded.win();
  expect(reloaded.heard("win")).toMatchObject([{ assisted: true, stars: 1 }]);
});

test("help that tells nothing costs nothing, though it was agreed to", async () => {
  const table = await begun();
  const asked = table.context.gate.ask("answer");
  await table.press("Go ahead");
  expect([await asked, table.model.current.assisted]).toEqual([expect.any(Function), false]);
});

test("a charge falls on no other deal, and on no other player", async () => {
  const table = await begun();
  await table.enter(BOB);
  for (const change of [() => table.pick(2), () => table.enter(table.account.formerSecrets[0])]) {
    const charge = await openGate(table.model).ask("hint");
    await change();
    charge();
  }
  expect(table.heard("help")).toEqual([]);
});

test("who has stopped the question about hints is still asked about other help", async () => {
  const table = await begun();
  void table.context.gate.ask("hint");
  await table.press("Show it, and stop asking");
  await table.pick(2);
  expect(await table.context.gate.ask("hint")).not.toBeNull();
  void table.context.gate.ask("review");
  expect(table.buttons).toEqual(["Go ahead", "Not now"]);
});

test("a line that does not win is free, and so is the host's own replay", async () => {
  const table = await begun();
  const { features } = table.context;
  expect(await features.watch(winningLine(table).slice(0, 10))).toBe(true);
  expect(await features.replay(winningLine(table), false)).toBe(true);
  expect(table.model.current.assisted).toBe(false);
});

test("the host's own hint asks nothing, and marks the deal", async () => {
  const table = await begun();
  expect(await table.context.features.provenHint(openGate(table.model))).not.toBeNull();
  expect(table.state.title.detail).toContain("assisted");
});

describe("after a win", () => {
  test("trying again and watching a winning line are free, after a reload too", async () => {
    const table = await begun();
    await table.win();
    await table.press("Restart");
    await table.tab.reload();
    const [reloaded] = table.tab.tables;
    expect(await reloaded.context.features.watch(winningLine(reloaded))).toBe(true);
    expect(reloaded.model.current.assisted).toBe(false);
  });

  test("the solver's line says that the win stands, and it does", async () => {
    const table = await begun();
    await table.win();
    const [{ stars }] = table.heard("win");
    await askFor("the solver's line", table);
    expect(table.notice).toContain("Your win and its stars stand.");
    await table.press("Go ahead");
    await table.tab.world.pass(60_000);
    expect([table.model.current.assisted, table.model.current.isAided]).toEqual([true, false]);
    expect([table.account.games(), table.tab.world.server.wins]).toMatchObject([
      [{ stars }],
      [{ assisted: false }],
    ]);
  });
});
