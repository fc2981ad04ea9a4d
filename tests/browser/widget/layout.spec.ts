import { readdirSync } from "node:fs";
import { INDEX_GLYPHS } from "../../../widget/art/glyphs.js";
import { SIDEWAYS, UPRIGHT } from "../../widget/games/support.js";
import { example, expect, test } from "./fixtures.js";
import { drag, gripOf, NO_MARGIN, pointOn, prefer } from "./gestures.js";

const SIZES = [
  [320, 568],
  [360, 640],
  [640, 320],
  [768, 1024],
  [1920, 1080],
];

/** The cards, buttons and figures that reach outside the table. */
const strays = (element) => {
  const table = element.getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll(".card, button, dd")]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return (
        box.left < table.left || box.right > table.right || box.top < table.top || box.bottom > table.bottom
      );
    })
    .map((part) => part.outerHTML.slice(0, 120));
};

for (const variant of ["spider-4", "paeckchen", "klondike-3", "freecell"]) {
  test(`${variant} fits every screen without scrolling`, async ({ page, open }) => {
    const { attributes, tokens } = example(variant);
    const table = await open(`${attributes} lang="de"`, NO_MARGIN);
    await table.call("load", tokens.slice(0, tokens.length / 2));
    for (const [width, height] of [[240, 480], ...SIZES]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => table.element.evaluate(strays)).toEqual([]);
      const box = await table.element.boundingBox();
      expect([box.width, box.height <= height]).toEqual([width, true]);
    }
  });
}

test("a column of 30 cards stays in view, opens where it is tapped, and can be played from", async ({
  page,
  open,
}) => {
  const log = "8-4 5-4 9-4 2-4 d 3-4 d 10-4 3-5 3-4 7-4 10-4 2-4 d 5-4 6-4 1-4 5-4 1-4 1-4 10-4 6-4";
  const table = await open('variant="spider-2" seed="7"', NO_MARGIN);
  const cards = table.cards(4);
  const strip = async (depth) =>
    (await cards.nth(depth + 1).boundingBox()).y - (await cards.nth(depth).boundingBox()).y;
  for (const [width, height] of SIZES.slice(1, 3)) {
    await page.setViewportSize({ width, height });
    await table.call("load", log);
    await expect(cards).toHaveCount(30);
    await expect.poll(() => table.element.evaluate(strays)).toEqual([]);

    const buried = await cards.nth(12).boundingBox();
    await page.mouse.click(buried.x + buried.width / 2, buried.y + (await strip(12)) / 2);
    await expect.poll(() => strip(12), `at ${width}`).toBeGreaterThanOrEqual(12);

    await drag(page, await gripOf(table, 4), await pointOn(table.pile(6), 0.5, 0.2));
    await expect.poll(() => table.get("moves")).toBe(`${log} 4-6`);
  }
});

test("it takes a height that the host gives it", async ({ open }) => {
  const table = await open('style="width: 500px; height: 340px"');
  expect(await table.element.locator('[part="table"]').boundingBox()).toMatchObject({
    width: 500,
    height: 340,
  });
  await expect(table.cards(1)).toHaveCount(6);
  expect(await table.element.evaluate(strays)).toEqual([]);
});

test("nothing shifts when the deal arrives", async ({ page, open }) => {
  const held = new Promise((resolve) => page.route("**/v1/**", resolve));
  const table = await open("", { until: null, around: (tag) => `${tag}<p>Below</p>` });
  const route = await held;
  const boxes = () =>
    Promise.all(
      [page.getByText("Below"), table.button("Menu"), table.element.locator(".title b")].map((part) =>
        part.boundingBox(),
      ),
    );
  const before = await boxes();
  await route.continue();
  await expect(table.cards(1)).toHaveCount(6);
  expect(await boxes()).toEqual(before);
});

test("themes, custom properties and four colours reach the cards", async ({ page, open }) => {
  const table = await open('variant="paeckchen"');
  const felt = table.element.locator('[part="table"]');
  await expect(felt).toHaveCSS("background-color", "rgb(29, 122, 82)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(felt).toHaveCSS("background-color", "rgb(18, 48, 44)");
  await table.set({ theme: "light" });
  await expect(felt).toHaveCSS("background-color", "rgb(29, 122, 82)");
  await table.set({ style: "--solitaire-felt: #fed" });
  await expect(felt).toHaveCSS("color", "oklch(0 0 0)");

  const inks = () =>
    table.element
      .locator("[data-card] svg")
      .evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
  expect(await inks()).toBe(2);
  await prefer(page, { fourColour: true });
  await table.reload();
  await expect.poll(inks).toBe(4);
});

test("each foundation's caption stays with its cards, after a change of variant and of size", async ({
  page,
  open,
}) => {
  const table = await open('seed="1"');
  await table.set({ variant: "paeckchen" });
  const foundation = table.element.getByRole("button", { name: "Foundation hearts" });
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      expect(await foundation.boundingBox()).toEqual(
        await table.element.locator('[data-card="AH"]').boundingBox(),
      );
    }).toPass();
  }
});

test("the felts that the library is checked on are the real ones", async ({ page, open }) => {
  const table = await open('variant="paeckchen" seed="1" style="height: 100vh"', NO_MARGIN);
  const felt = (element) => ({
    width: element.clientWidth,
    height: element.clientHeight,
    line: element.querySelector(".probe").clientHeight,
  });
  await page.setViewportSize({ width: 360, height: 560 });
  expect(await table.element.locator(".felt").evaluate(felt)).toEqual(UPRIGHT);
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await table.element.locator(".felt").evaluate(felt)).toEqual(SIDEWAYS);
});

const cardBoxes = (table) =>
  table.element
    .locator(".card")
    .evaluateAll((cards) => cards.map((card) => JSON.stringify(card.getBoundingClientRect())).sort());

/** How many of these parts the notice or the lesson reaches into, at their upper edge or anywhere. */
const hiddenBy = ({ shadowRoot }, { cover, parts, depth }) => {
  const over = shadowRoot.querySelector(cover).getBoundingClientRect();
  return [...shadowRoot.querySelectorAll(parts)].filter((part) => {
    const { top, height, left, right } = part.getBoundingClientRect();
    return top < over.bottom && top + (depth ?? height) > over.top && left < over.right && right > over.left;
  }).length;
};

test("a notice moves no card, hides neither its own move nor a button, and can be closed", async ({
  page,
  open,
}) => {
  const { attributes, tokens } = example("paeckchen");
  const table = await open(attributes, NO_MARGIN);
  for (const [width, height] of SIZES.slice(0, 3)) {
    await page.setViewportSize({ width, height });
    await table.call("load", tokens.slice(0, 2));
    await expect.poll(() => table.element.evaluate(strays)).toEqual([]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const before = await cardBoxes(table);
    await table.call("hint");
    await expect(table.element.locator(".arrows .better")).toHaveCount(1);
    const marked = { cover: ".notice", parts: ".lifted, .target, .tool", depth: 10 };
    await expect.poll(() => table.element.evaluate(hiddenBy, marked), `at ${width}`).toBe(0);
    expect(await cardBoxes(table)).toEqual(before);
    await table.button("Close this notice").click();
    await expect(table.notice).toHaveCount(0);
  }
});

test("a host's pictures take the place of ours on the backs, and lie on the felt", async ({ open }) => {
  const picture = 'url("data:image/svg+xml,%3Csvg/%3E")';
  const head = `<style>.own::part(back) { background-image: ${picture} }</style>`;
  const table = await open('variant="klondike-1" seed="1"', { head });
  const back = table.cards(2).first().locator("*");
  await expect(back).toHaveCSS("background-image", /gradient/);
  await table.set({ className: "own" });
  await expect(back).toHaveCSS("background-image", picture);
  await table.set({
    className: "",
    style: `--solitaire-back-image: ${picture}; --solitaire-felt-image: ${picture}`,
  });
  await expect(back).toHaveCSS("background-image", picture);
  await expect(table.element.locator('[part="table"]')).toHaveCSS("background-image", picture);
});

test("the toolbar is one row at 320 pixels, with every label whole, in every language", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await open('seed="1"', NO_MARGIN);
  const tools = table.element.locator(".tool");
  for (const file of readdirSync("locales").filter((name) => /^\w\w\.ts$/.test(name))) {
    const lang = file.slice(0, 2);
    await table.set({ lang });
    await expect(table.element.locator('[part="table"]')).toHaveAttribute("lang", lang);
    const shapes = await tools.evaluateAll((all) =>
      all.map((tool) => [tool.offsetTop, tool.scrollWidth > tool.clientWidth].join()),
    );
    expect([...new Set(shapes)], lang).toEqual([expect.stringMatching(/,false$/)]);
  }
});

test("German court cards are B, D and K", async ({ open }) => {
  const table = await open('variant="paeckchen" seed="1"');
  const index = (card) => table.element.locator(`[data-card="${card}"] path`).first();
  await expect(index("JH")).toHaveAttribute("d", INDEX_GLYPHS.J);
  await table.set({ lang: "de" });
  await expect(index("JH")).toHaveAttribute("d", INDEX_GLYPHS.B);
  await expect(index("QS")).toHaveAttribute("d", INDEX_GLYPHS.D);
});

test("a button fills the screen and leaves it, and is missing where that is forbidden", async ({
  page,
  open,
}) => {
  const table = await open('seed="1" style="width: 400px; height: 500px"');
  const width = async () => (await table.element.locator('[part="table"]').boundingBox()).width;
  await table.button("Full screen").click();
  await expect(table.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  expect(await width()).toBe(await page.evaluate(() => innerWidth));
  await table.button("Full screen").press("Enter");
  await expect.poll(width).toBe(400);

  await open('seed="1"', { headers: { "permissions-policy": "fullscreen=()" } });
  await expect(table.button("Menu")).toBeVisible();
  await expect(table.button("Full screen")).toHaveCount(0);
});

test("text follows the browser's font size, and not the page's", async ({ page, open }) => {
  await page.setViewportSize({ width: 480, height: 800 });
  const table = await open('variant="paeckchen" seed="1"', {
    head: "<style>html { font-size: 10px }</style>",
  });
  const sizes = () =>
    table.element.evaluate(({ shadowRoot }) =>
      [[".title b"], ["dt"], ["dd"], [".tool span"], [".notice p"], ["[data-pile]", "::after"]].map(
        ([selector, pseudo]) =>
          Math.round(
            Number.parseFloat(getComputedStyle(shadowRoot.querySelector(selector), pseudo).fontSize),
          ),
      ),
    );
  await expect(table.cards(1)).toHaveCount(4);
  expect(await sizes()).toEqual([14, 11, 15, 11, 14, 10]);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await table.reload();
  await expect(table.cards(1)).toHaveCount(4);
  await expect.poll(sizes).toEqual([28, 22, 30, 22, 28, 20]);
  await expect.poll(() => table.element.evaluate(strays)).toEqual([]);
  await table.button("Menu").click();
  await expect(table.dialog).toHaveCSS("font-size", /^(29\.9|30)/);
});

test("forced colours leave every empty place a border", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const table = await open('seed="1"');
  await expect(table.cards(1)).toHaveCount(6);
  const borders = await table.element
    .locator(".spot")
    .evaluateAll((spots) => spots.map((spot) => getComputedStyle(spot, "::before").borderTop));
  expect(borders).toEqual(Array(19).fill("1px solid rgb(0, 0, 0)"));
});

test("on paper, where no script runs, the cards shrink to the page", async ({ page, open }) => {
  const table = await open('seed="1"');
  await expect(table.cards(1)).toHaveCount(6);
  await page.emulateMedia({ media: "print" });
  // In one task, so that the table cannot measure itself in between.
  const outside = await table.element.evaluate((element) => {
    element.style.width = "600px";
    const { right } = element.getBoundingClientRect();
    return [...element.shadowRoot.querySelectorAll(".card")].filter(
      (card) => card.getBoundingClientRect().right > right,
    ).length;
  });
  expect(outside).toBe(0);
});
