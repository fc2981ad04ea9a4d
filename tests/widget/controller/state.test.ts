// What the controller gives the view to draw.
import { describe, expect, test } from "vitest";
import { World } from "../world.js";

const figures = (table) => table.state.figures.map(({ name }) => name);

test("the heading has the moves, the target and a clock that can be hidden", async () => {
  const table = await new World().table();
  expect(figures(table)).toEqual(["Moves", "Target", "Time"]);
  table.model.setPreference("hideClock", true);
  expect(figures(table)).toEqual(["Moves", "Target"]);
});

test("tapping the target explains it and the stars", async () => {
  const table = await new World().table();
  table.state.figures[1].explain();
  expect(table.notice).toMatch(/\b80\b.*star|star.*\b80\b/s);
});

test("a screen reader hears that the deal is ready", async () => {
  const world = new World();
  const tab = await world.open({});
  expect(tab.tables[0].state.spoken).not.toMatch(/^$|Dealing/);
});

describe("the lesson", () => {
  const isShown = (table) => Boolean(table.state.table.lesson);

  test("lasts through a first game of its kind, costs nothing, and comes again only for another kind", async () => {
    const table = await new World().table({ variant: "spider-1" });
    expect(isShown(table)).toBe(true);
    await table.play(2);
    expect([isShown(table), table.model.current.assisted]).toEqual([true, false]);
    await table.pick(1, "spider-2");
    expect(isShown(table)).toBe(false);
    await table.pick(1, "klondike-1");
    expect(isShown(table)).toBe(true);
  });

  test("that has been closed stays away, though no move was made", async () => {
    const world = new World();
    const table = await world.table();
    table.state.table.lesson.end();
    expect([isShown(table), isShown(await world.table())]).toEqual([false, false]);
  });

  test("is left out with no-hints, and without storage", async () => {
    const world = new World();
    expect(
      [await world.table({ noHints: true }), await world.table({ noStorage: true })].map(isShown),
    ).toEqual([false, false]);
    world.storageState = "absent";
    expect(isShown(await world.table())).toBe(false);
  });
});

describe("a language", () => {
  test("is the first that shows and is spoken", async () => {
    const world = new World();
    const table = await world.table();
    table.context.texts.follow("fr-CA");
    const { title, tools, spoken, notice, table: play } = table.state;
    expect([
      title.name + title.detail + tools.map(({ label }) => label).join("") + spoken,
      notice,
      play,
    ]).toEqual(["", null, null]);
    await world.settle();
    const state = table.state;
    expect([state.language, state.tools[0].label]).toEqual(["fr", "Annuler"]);
    expect(state.spoken).not.toMatch(/^$|\bthe\b/i);
  });

  test("stays until the next has come", async () => {
    const world = new World();
    const table = await world.table();
    for (const language of ["en", "de"]) table.context.texts.follow(language);
    expect(table.state.tools[0].label).toBe("Undo");
    await world.settle();
    expect(table.state.tools[0].label).toBe("Zurück");
  });
});

test("a host's messages replace texts of any kind, and ignore what does not fit", async () => {
  const table = await new World().table();
  table.context.texts.follow("en", {
    undo: "Oops",
    redo: 7,
    variants: { paeckchen: "Bundles" },
    won: "Done in {0}",
    old: "",
  });
  await table.win();
  const { title, tools } = table.state;
  expect([title.name, tools[0].label, tools[1].label]).toEqual(["Bundles", "Oops", "Redo"]);
  expect(table.notice).toBe(`Done in ${table.count}`);
});
