import { example, expect, test } from "./fixtures.js";
import { drag, gripOf, pointOn } from "./gestures.js";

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

for (const variant of ["spider-4", "paeckchen"]) {
  test(`${variant} fits every screen without scrolling`, async ({ page, open }) => {
    const { attributes, tokens } = example(variant);
    const table = await open(`${attributes} lang="de"`, { head: "<style>body { margin: 0 }</style>" });
    await table.call("load", tokens.slice(0, tokens.length / 2));
    for (const [width, height] of SIZES) {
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
  const table = await open('variant="spider-2" seed="7"', { head: "<style>body { margin: 0 }</style>" });
  const cards = table.cards(4);
  const strip = async (depth) =>
    (await cards.nth(depth + 1).boundingBox()).y - (await cards.nth(depth).boundingBox()).y;
  for (const [width, height] of SIZES) {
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
  await table.button("Menu").click();
  await table.dialog.getByLabel("Four-colour cards").check();
  expect(await inks()).toBe(4);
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

test("a hint covers no card of a pile, however full the table is", async ({ page, open }) => {
  const covered = (element) => {
    const notice = element.shadowRoot.querySelector(".notice").getBoundingClientRect();
    const boxes = [...element.shadowRoot.querySelectorAll("[data-in]")].map((card) =>
      card.getBoundingClientRect(),
    );
    return boxes.filter(
      (box) =>
        box.top < notice.bottom &&
        box.bottom > notice.top &&
        box.left < notice.right &&
        box.right > notice.left,
    ).length;
  };
  for (const [variant, moves] of [
    ["paeckchen", 0],
    ["spider-4", 160],
  ]) {
    const { attributes, tokens } = example(variant);
    const table = await open(attributes, { head: "<style>body { margin: 0 }</style>" });
    await table.call("load", tokens.slice(0, moves));
    await table.call("hint");
    for (const [width, height] of [
      [360, 640],
      [740, 360],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => table.element.evaluate(covered), `${variant} at ${width}`).toBe(0);
    }
  }
});
