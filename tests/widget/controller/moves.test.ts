// From a visitor's intent to the log, the storage and the host.
import { describe, expect, test } from "vitest";
import { DEAL, formatLog, formatMove, Game, parseMove, REDEAL, splitMix32 } from "../../../engine/index.js";
import { finishingMoves, passOfferedNothing } from "../../../widget/games/index.js";
import { FIRST_DAY, LOST, playedOn, tokenFor, World } from "../world.js";

/** The first game, and a move in it, that random play without safe cards comes to and that `isWanted` accepts. */
function findPosition(variant, isWanted) {
  for (let seed = 1; ; seed++) {
    const draw = splitMix32(seed);
    let game = Game.fromSeed(variant, seed);
    while (game.result === "unfinished" && game.moves.length < 60) {
      const next = playedOn(game, draw, 1);
      if (isWanted(game, next)) return { seed, log: game.log, move: next.moves.at(-1) };
      game = next;
    }
  }
}

const safeMoves = ({ rules, position }) => rules.safeMoves(position);
const freesSafeCard = (before, after) => safeMoves(before).length === 0 && safeMoves(after).length > 0;

async function tableAt(variant, { seed, log }) {
  const table = await new World().table({ variant, seed });
  await table.load(log);
  return table;
}

test.each([
  ["a guest", {}],
  ["a signed-in reader", { league: "club", token: tokenFor("7") }],
])("each move of %s reads the storage at most 15 times, its drawing included", async (_, settings) => {
  const world = new World();
  const tab = await world.open(settings);
  for (let number = 1; number <= 20; number++) {
    await tab.tables[0].pick(number);
    await tab.tables[0].play(1);
  }
  await tab.tables[0].pick("daily");
  await tab.reload();
  const [table] = tab.tables;
  expect(table.state.table.game.moves).toEqual([]);
  // The first also writes the tab's bookmark.
  for (const writes of [2, 1, 1]) {
    world.reads = world.writes = 0;
    table.controller.commands.play(table.model.current.game.legalMoves()[0]);
    await world.settle();
    expect(table.state.table.game).toBe(table.model.current.game);
    expect(world.reads).toBeLessThanOrEqual(15);
    expect(world.writes).toBe(writes);
  }
});

describe("the history", () => {
  /** The logs that a button leads through, until it has nothing left to do. */
  async function pressAll(table, label) {
    const logs = [];
    while (table.state.tools.find((tool) => tool.label === label).isEnabled) {
      await table.press(label);
      logs.push(table.log);
    }
    return logs;
  }

  test("leads through every attempt, both ways, with their times, after a reload too", async () => {
    const world = new World();
    const tab = await world.open({ variant: "spider-1", seed: 1 });
    for (const count of [2, 1, 3]) {
      await tab.tables[0].load(Array(count).fill("d").join(" "));
      world.time += count * 60_000;
      await tab.tables[0].press("Restart");
    }
    await tab.reload();
    const [table] = tab.tables;
    const time = () => table.state.figures.at(-1).value;
    expect(time()).toBe("0:00");
    expect(await pressAll(table, "Undo")).toEqual(["d d d", "d d", "d", "", "d", "", "d d", "d", ""]);
    expect(time()).toBe("2:00");
    expect(await pressAll(table, "Redo")).toEqual(["d", "d d", "", "d", "", "d", "d d", "d d d", ""]);
  });

  test("drops what lay ahead at a new move, and keeps it for the same one", async () => {
    const table = await new World().table({ variant: "spider-1", seed: 1 });
    await table.load("d d");
    await table.press("Restart");
    await pressAll(table, "Undo");
    table.moves.play(DEAL);
    expect(await pressAll(table, "Redo")).toEqual(["d d", ""]);
    await pressAll(table, "Undo");
    await table.play(1);
    expect(await pressAll(table, "Redo")).toEqual([]);
  });

  test("keeps the visitor's game when they go on from another", async () => {
    const table = await new World().table({ variant: "spider-1", seed: 1 });
    await table.load("d d");
    const { current } = table.model;
    table.moves.retryFrom(current.gameAfter([DEAL]));
    expect([table.log, current.future]).toEqual(["d", [DEAL]]);
    const other = playedOn(current.gameAfter([]), () => 0, 1);
    table.moves.retryFrom(other);
    expect([table.log, ...(await pressAll(table, "Undo"))]).toEqual([other.log, "", "d", ""]);
  });

  test("has a string of redeals as one step", async () => {
    const isEmptyRedeal = (_, after) =>
      formatLog([...after.moves.slice(-1), ...after.legalMoves()]) === "r r";
    const position = findPosition("paeckchen", isEmptyRedeal);
    const table = await tableAt("paeckchen", position);
    table.moves.play(REDEAL);
    expect(table.log).toMatch(/r r$/);
    await table.press("Undo");
    expect(table.log).toBe(position.log);
  });
});

describe.each(["klondike-1", "freecell"])("safe cards in %s", (variant) => {
  const position = findPosition(variant, freesSafeCard);
  const alone = `${position.log} ${formatMove(position.move)}`.trim();

  test("go up as ordinary moves, which one Undo takes back with the move that freed them, after a reload too", async () => {
    const table = await tableAt(variant, position);
    const heard = table.heard("move").length;
    table.controller.commands.play(position.move);
    const { log, count } = table;
    expect(log).toMatch(new RegExp(`^${alone}( \\w+-f)+$`));
    expect(safeMoves(table.model.current.game)).toEqual([]);
    const moves = table.heard("move").slice(heard);
    expect([moves[0].moves, moves.at(-1).moves, moves[0].moveCount + moves.length - 1]).toEqual([
      alone,
      log,
      count,
    ]);

    await table.tab.reload();
    const [reloaded] = table.tab.tables;
    await reloaded.press("Undo");
    expect(reloaded.log).toBe(position.log);
    await reloaded.press("Redo");
    expect(reloaded.log).toBe(log);
  });

  test("stay down if the player turns that off, and after the host's play and load", async () => {
    const table = await tableAt(variant, position);
    table.controller.hostCalls.play(formatMove(position.move));
    expect(table.log).toBe(alone);
    await table.load(alone);
    expect(table.log).toBe(alone);
    await table.load(position.log);
    table.model.setPreference("safeCards", false);
    table.moves.play(position.move);
    expect(table.log).toBe(alone);
  });
});

test("a safe card that is taken down stays down, through the next move too", async () => {
  const takesDownSafeCard = (before, after) =>
    /f\w*-\d$/.test(after.log) && freesSafeCard(before, after) && after.position.stock.length > 0;
  const position = findPosition("klondike-3", takesDownSafeCard);
  const table = await tableAt("klondike-3", position);
  table.moves.play(position.move);
  table.moves.play(DEAL);
  expect(table.log).toBe(`${position.log} ${formatMove(position.move)} d`);
});

test.each([
  ["klondike-1", "d w-f"],
  ["klondike-3", "d"],
])("in %s, drawing an Ace makes the log %s", async (variant, log) => {
  const drawsAce = (before, after) =>
    after.log === "d" && safeMoves(before).length === 0 && formatLog(after.legalMoves()).includes("w-f");
  const table = await tableAt(variant, findPosition(variant, drawsAce));
  table.moves.play(DEAL);
  expect(table.log).toBe(log);
});

test("Finish is one step, which costs no star", async () => {
  const world = new World();
  const table = await world.table();
  let game = table.model.current.game;
  while (!finishingMoves(game)) game = playedOn(game, () => 0, 1);
  table.model.current.deal.target = playedOn(game).moves.length;
  await table.load(game.log);
  await table.press("Finish");
  expect([table.heard("win"), table.heard("help")]).toMatchObject([[{ assisted: false, stars: 3 }], []]);
  await table.press("Undo");
  expect(table.log).toBe(game.log);
});

test("a pass through the stock that has offered nothing is told of, at no cost", async () => {
  const table = await tableAt(
    "klondike-3",
    findPosition("klondike-3", () => true),
  );
  for (let seed = 2; !passOfferedNothing(table.model.current.game); seed++) {
    await table.set({ seed });
    await table.load("d d d d d d d d");
  }
  expect([table.notice, table.model.current.assisted]).toEqual([
    table.context.texts.text.nothingInStock,
    false,
  ]);
});

test("an illegal move changes nothing, and is explained", async () => {
  const table = await new World().table({ variant: "spider-1", seed: 1 });
  expect(table.moves.play(parseMove("1-1"))).toBe(false);
  expect([table.log, table.notice]).toEqual(["", table.context.texts.text.refusals["same-pile"]]);
});

test.each([
  [false, ["Play a winnable deal", "Review"]],
  [true, ["Review"]],
])("a lost Päckchen offers no other attempt, with no-picker %s", async (noPicker, buttons) => {
  const table = await new World().table({ seed: LOST, noPicker });
  await table.load(playedOn(table.model.current.game).log);
  expect([table.buttons, table.heard("lose").length]).toEqual([buttons, 1]);
});

test("the host hears of each attempt's start, and of the deal, the seconds and the stars", async () => {
  const world = new World();
  const table = await world.table();
  const deal = {
    variant: "paeckchen",
    seed: table.deal.seed,
    date: FIRST_DAY,
    number: null,
    assisted: false,
  };
  await table.play(1);
  await table.press("Undo");
  await table.press("Redo");
  world.time += 61_500;
  table.model.current.deal.target = 1;
  await table.win();
  table.context.shared();
  const names = "ready start move change change move change change win record share";
  expect(table.events.map(([name]) => name).join(" ")).toBe(names);
  expect(table.heard("start")).toEqual([expect.objectContaining({ ...deal, seconds: 0, moveCount: 1 })]);
  expect(table.heard("start")[0]).not.toHaveProperty("stars");
  for (const name of ["win", "share"])
    expect(table.heard(name)).toMatchObject([{ ...deal, seconds: 61, stars: 2 }]);

  await table.press("Restart");
  await table.play(1);
  expect(table.heard("start")).toMatchObject([{}, { assisted: false }]);
});
