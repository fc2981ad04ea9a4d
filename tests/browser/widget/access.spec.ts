import AxeBuilder from "@axe-core/playwright";
import { formatCard, parseMove } from "../../../engine/index.js";
import { example, expect, gameAfter, test } from "./fixtures.js";
import { byKeyboard, playBy, winBy } from "./gestures.js";

const SPIDER = example("spider-2", "part of a run goes into an empty column");

test("FreeCell is won by keyboard alone", async ({ page, open, problems }) => {
  const table = await open('variant="freecell" deal="1"');
  for (const _stop of ["title", "target", "cards"]) await page.keyboard.press("Tab");
  await expect(table.pile(1)).toBeFocused();
  await expect(table.pile(1)).toHaveCSS("outline-style", "solid");

  await winBy(byKeyboard, page, table, gameAfter({ variant: "freecell", seed: 1 }));
  await expect(table.dialog).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(table.element.locator(".spot:focus")).toHaveCount(1);
  expect(problems).toEqual([]);
});

test("keys, and a screen reader's clicks on the piles, reach a move of part of a run", async ({
  page,
  open,
}) => {
  const at = SPIDER.tokens.findIndex((token) => token.includes("x"));
  const { from, to, count } = parseMove(SPIDER.tokens[at]);
  const before = SPIDER.tokens.slice(0, at);
  const table = await open(SPIDER.attributes);
  await table.call("load", before);
  do await table.pile(from + 1).dispatchEvent("click");
  while ((await table.element.locator(".lifted").count()) > count);
  await table.pile(to + 1).dispatchEvent("click");
  expect(await table.heard("move")).toMatchObject({ move: SPIDER.tokens[at] });

  await table.pile(1).press("u");
  await playBy(byKeyboard, page, table, gameAfter(SPIDER, before), SPIDER.tokens[at]);
});

test("the deal, the piles and the outcome of a move are spoken", async ({ open }) => {
  const table = await open(example("spider-1").attributes);
  const card = "\\w+ of spades";
  await expect(table.spoken).toContainText("The cards are ready. On top:");
  await expect(table.pile(1)).toHaveAccessibleName(new RegExp(`^Column 1: 5 face down, ${card}$`));
  await table.call("play", example("spider-1").tokens[0]);
  await expect(table.spoken).toHaveText(
    new RegExp(`^${card} from Column \\d+ to Column \\d+\\. Turned up ${card}\\.$`),
  );

  await table.set({ variant: "paeckchen" });
  await expect(table.button("Foundation hearts: Ace of hearts, next 2 of hearts")).toHaveText("next 2");
});

test("the DOM holds the face-up cards in order, and is the same for all face-down ones", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.tokens.slice(0, 60));
  for (let i = 0; i < 35; i++) await table.call("undo");
  const { piles, faceDown } = gameAfter(SPIDER, SPIDER.tokens.slice(0, 25)).position;
  for (const [i, pile] of piles.entries()) {
    const shown = await table.cards(i + 1).evaluateAll((cards) => cards.map((card) => card.dataset.card));
    expect(shown).toEqual(pile.map((card, depth) => (depth < faceDown[i] ? undefined : formatCard(card))));
  }
  const backs = await table.element
    .locator('[part="card"]:not([data-card])')
    .evaluateAll((cards) =>
      cards.map((card) => card.outerHTML.replace(/ (style|data-in|class)="[^"]*"/g, "")),
    );
  expect(new Set(backs.map((back) => back.slice(back.indexOf(">")))).size).toBe(1);
});

test("the keys that move the focus, make the best move, undo and redo all work", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  const spots = table.element.locator("button.spot");
  await table.pile(1).focus();
  for (const [key, spot] of [
    ["5", table.pile(5)],
    ["ArrowRight", table.pile(6)],
    ["ArrowLeft", table.pile(5)],
    ["End", spots.last()],
    ["Home", spots.first()],
    ["ArrowLeft", spots.last()],
  ]) {
    await page.keyboard.press(key);
    await expect(spot, key).toBeFocused();
  }

  await table.pile(parseMove(SPIDER.tokens[0]).from + 1).press("m");
  const best = await table.get("moves");
  expect(best).toMatch(/^\d+-\d+$/);
  for (const [key, moves] of [
    ["u", ""],
    ["y", best],
    ["z", ""],
  ]) {
    await page.keyboard.press(key);
    expect(await table.get("moves"), key).toBe(moves);
  }
});

test("keys belong to the page unless the focus is on the table and it has a use for them", async ({
  page,
  open,
}) => {
  const table = await open(SPIDER.attributes, { around: (tag) => `<input>${tag}` });
  await page.evaluate(() => {
    window.left = [];
    addEventListener("keydown", (event) => event.defaultPrevented || left.push(event.key));
  });
  // The first Escape has a use: it takes away the notice about the seed.
  await table.pile(1).press("Escape");
  await page.locator("body > input").press("d");
  for (const key of ["Control+d", "q", "Escape", "PageDown", "d"]) await table.pile(1).press(key);
  expect(await page.evaluate(() => left)).toEqual(["d", "Control", "d", "q", "Escape", "PageDown"]);
  expect(await table.get("moves")).toBe("d");
});

test("the focus goes into a panel and comes back, and is never taken from the page", async ({
  page,
  open,
}) => {
  const table = await open(SPIDER.attributes, { around: (tag) => `<input>${tag}` });
  await table.button("Menu").press("Enter");
  await table.button("Rules and tips").press("Enter");
  await expect(table.dialog).toBeFocused();
  await expect(table.dialog.getByRole("table", { name: "Keyboard" })).toContainText("Undo");
  await page.keyboard.press("Escape");
  await expect(table.button("Menu")).toBeFocused();

  await page.locator("body > input").focus();
  await table.call("load", SPIDER.moves);
  await expect(table.dialog).toBeVisible();
  await expect(page.locator("body > input")).toBeFocused();
});

const viaMenu = (item) => async (table) => {
  await table.button("Menu").press("Enter");
  await table.button(item).press("Enter");
  await expect(table.dialog).toHaveAccessibleName(item);
};

/** Each leads on from the one before. */
const STATES = {
  start: async () => {},
  selection: (table) => table.pile(2).press("Enter"),
  refusal: (table) => table.call("play", "1-1"),
  hint: (table) => table.call("hint"),
  menu: async (table) => {
    await table.button("Menu").press("Enter");
    await expect(table.dialog).toBeVisible();
  },
  settings: viaMenu("Settings"),
  rules: viaMenu("Rules and tips"),
  picker: viaMenu("Choose a deal"),
  results: async (table) => {
    await table.call("load", SPIDER.moves);
    await table.heard("record");
    await table.button("Share").press("Enter");
  },
  won: async () => {},
  leaderboard: viaMenu("Open board"),
  player: viaMenu("Your player"),
  replay: (table) => table.call("replay", SPIDER.moves),
  klondike: async (table) => {
    await table.set({ variant: "klondike-3", seed: null, deal: 1 });
    await table.heard("ready", 2);
    await table.stock.click();
  },
  paeckchen: async (table) => {
    await table.set({ variant: "paeckchen", seed: 31 });
    await table.heard("ready", 3);
  },
  lost: (table) => table.stock.click(),
  failure: async (table) => {
    await table.set({ variant: "pyramid" });
    await expect(table.notice).toContainText("variant");
  },
};

for (const [theme, width] of [
  ["light", 1100],
  ["dark", 320],
]) {
  test(`axe finds nothing in any state, ${theme} at ${width} pixels`, async ({ page, open }) => {
    test.slow();
    await page.setViewportSize({ width, height: 700 });
    // axe cannot judge contrast over a gradient, so the felt is its lightest colour all over.
    const head = "<style>solitaire-table::part(table) { background-image: none }</style>";
    const table = await open(`${SPIDER.attributes} theme="${theme}"`, {
      head,
      around: (tag) => `<main><h1>Play</h1>${tag}</main>`,
    });
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(table);
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          state,
        )
        .toEqual([]);
      if (await table.dialog.isVisible()) await table.button("Close").press("Enter");
    }
  });
}
