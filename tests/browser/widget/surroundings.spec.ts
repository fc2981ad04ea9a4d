import { parseMove } from "../../../engine/index.js";
import { driver, example, expect, gameAfter, test } from "./fixtures.js";
import { drag, endsOf, pathBetween, pointOn, touch } from "./gestures.js";

const SPIDER = example("spider-1");
const FIRST = parseMove(SPIDER.tokens[0]);

const PARENTS = {
  "a dialog": (tag) => `<dialog>${tag}</dialog><script>document.querySelector("dialog").showModal()</script>`,
  "the main of a centred grid": (tag) =>
    `<div style="display: grid; place-items: center"><main>${tag}</main></div>`,
  "a block in a flex row": (tag) => `<div style="display: flex"><div>${tag}</div></div>`,
  "a flex row": (tag) => `<div style="display: flex">${tag}</div>`,
  "a centred flex column": (tag) =>
    `<div style="display: flex; flex-flow: column; align-items: center"><div>${tag}</div></div>`,
  "a float": (tag) => `<div style="float: left">${tag}</div>`,
  "an inline block": (tag) => `<span style="display: inline-block">${tag}</span>`,
  "a table's cell": (tag) => `<table><tr><td>${tag}</td></tr></table>`,
  "an absolute box": (tag) => `<div style="position: absolute">${tag}</div>`,
};

test("it takes a sensible width in a parent that has none of its own", async ({ page, open }) => {
  for (const [parent, around] of Object.entries(PARENTS)) {
    const table = await open(SPIDER.attributes, { around });
    for (const [width, least] of [
      [1280, 720],
      [360, 280],
    ]) {
      await page.setViewportSize({ width, height: 720 });
      const box = await table.element.locator('[part="table"]').boundingBox();
      expect(box.width, `${parent} at ${width}`).toBeGreaterThanOrEqual(least);
      expect(box.x + box.width, `${parent} at ${width}`).toBeLessThanOrEqual(width);
      expect(box.height, `${parent} at ${width}`).toBeGreaterThanOrEqual(600);
    }
    await expect(table.cards(1)).toHaveCount(6);
  }
});

test("the clock stands while the table cannot be seen", async ({ page, open }) => {
  await page.clock.install();
  const table = await open(SPIDER.attributes, { around: (tag) => `<div id="box">${tag}</div>` });
  const isRunning = async () => {
    const before = await table.figure("Time").textContent();
    await page.clock.runFor(3000);
    return (await table.figure("Time").textContent()) !== before;
  };
  const style = (css) => page.locator("#box").evaluate((box, css) => box.setAttribute("style", css), css);
  await table.call("play", "d");
  for (const hiding of [
    "display: none",
    "visibility: hidden",
    "opacity: 0",
    "margin-top: 200vh",
    "height: 0; overflow: hidden",
    "content-visibility: hidden",
  ]) {
    await style("");
    await expect.poll(isRunning, `before ${hiding}`).toBe(true);
    await style(hiding);
    await expect.poll(isRunning, hiding).toBe(false);
  }
});

test("it plays on, with its styles, after a move to another parent and into another document", async ({
  page,
  open,
  problems,
}) => {
  const around = (tag) =>
    `${tag}<aside></aside><iframe srcdoc="<!doctype html>" width="900" height="660"></iframe>`;
  const table = await open(SPIDER.attributes, { around });
  await table.button("Menu").click();
  await table.button("Close").press("Enter");
  await table.element.evaluate((element) => document.querySelector("aside").append(element));
  await table.element.evaluate((element) => frames[0].document.body.append(element));

  const moved = driver(page, page.frameLocator("iframe").locator("solitaire-table"));
  await expect(moved.element.locator('[part="table"]')).toHaveCSS("background-color", "rgb(29, 122, 82)");
  await expect.poll(async () => (await moved.pile(10).boundingBox()).x).toBeLessThan(850);
  await moved
    .cards(FIRST.from + 1)
    .last()
    .dragTo(moved.cards(FIRST.to + 1).last());
  await moved.pile(1).press("d");
  expect(await moved.get("moves")).toBe(`${SPIDER.tokens[0]} d`);
  await expect(moved.figure("Time")).not.toHaveText("0:00");
  await moved.button("Menu").click();
  await expect(moved.dialog).toHaveCSS("border-radius", "18px");
  expect(problems).toEqual([]);
});

test.describe("in a carousel", () => {
  test.use({ hasTouch: true });
  const around = (tag) => `<div id="slide">${tag}</div><script>
    window.followed = [];
    slide.addEventListener("pointerdown", (event) => slide.setPointerCapture(event.pointerId));
    for (const type of ["pointerdown", "mousedown", "touchstart", "touchmove"])
      slide.addEventListener(type, () => followed.push(type));
    slide.addEventListener("pointermove", (event) => event.buttons && followed.push("pointermove"));
  </script>`;

  test("a card's drag is the table's, and a swipe on the felt is the page's", async ({ page, open }) => {
    const table = await open(SPIDER.attributes, { around });
    const ends = await endsOf(table, gameAfter(SPIDER), FIRST);
    await drag(page, ...ends);
    expect(await table.call("undo")).toBe(true);
    await touch(page, pathBetween(...ends));
    await expect.poll(() => table.get("moves")).toBe(SPIDER.tokens[0]);
    expect(await page.evaluate(() => followed)).toEqual([]);

    const felt = await pointOn(table.pile(5), 0.5, 0.9);
    await drag(page, felt, { x: felt.x + 200, y: felt.y });
    expect(await page.evaluate(() => followed)).toEqual(
      expect.arrayContaining(["pointerdown", "pointermove"]),
    );
  });

  test("the stock and the buttons take their clicks", async ({ open }) => {
    const table = await open(SPIDER.attributes, { around });
    await table.stock.click();
    expect(await table.get("moves")).toBe("d");
    await table.button("Undo").click();
    expect(await table.get("moves")).toBe("");
  });
});

test("a page's shortcuts hear nothing of what is typed in a panel", async ({ page, open }) => {
  const table = await open(SPIDER.attributes, { around: (tag) => `<input id="search">${tag}` });
  await page.evaluate(() => {
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(
        type,
        (event) => event.key === "s" && !event.target.matches("input") && search.focus(),
      );
    }
  });
  await table.call("load", SPIDER.moves);
  await table.button("Rank, name and details").click();
  const name = table.dialog.getByRole("textbox", { name: "Your name" });
  await name.pressSequentially("Rosa");
  await expect(name).toHaveValue("Rosa");
  await page.keyboard.press("Escape");
  await table.pile(1).press("s");
  await expect(page.locator("#search")).toBeFocused();
});

test("Space selects a pile on a page that cancels it", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"])
      addEventListener(type, (event) => event.key === " " && event.preventDefault(), true);
  });
  await table.pile(2).press("Space");
  await expect(table.pile(2)).toHaveAttribute("aria-pressed", "true");
});

test("figures, notices and announcements go on after a translator has swapped the text nodes", async ({
  open,
  problems,
}) => {
  const table = await open(SPIDER.attributes);
  await table.call("play", "d");
  await table.call("play", "1-1");
  await table.element.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data }) => data.trim())) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
  });
  const [moves, time] = [table.element.locator("dd").first(), table.element.locator("dd").last()];
  await table.call("play", "r");
  await expect(table.notice).toContainText("no such move");
  await table.call("play", "d");
  await expect(moves).toHaveText("2");
  await expect(time).toHaveText(/^0:\d\d$/);
  await expect(table.spoken).toHaveText(/^Dealt\./);
  expect(problems).toEqual([]);
});

test("a classic script can load it, where a tag manager drops the module's type", async ({
  page,
  host,
  service,
}) => {
  const script = `<script>import("${service.url}/widget.js")</script>`;
  await page.goto(host.page(`${script}<solitaire-table></solitaire-table>`));
  await expect(driver(page).cards(1)).toHaveCount(6);
});
