import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Nothing on the page is wider than its box. */
export async function expectToFit(page, where) {
  const overflowing = await page
    .locator("html, article section, .panel, .tabs, .dailies, .game, .masthead, .day, .shelf a")
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
    );
  expect(overflowing, where).toEqual([]);
}

/** The page fits, and axe finds nothing. The table has tests of its own. */
export async function expectSound(page) {
  await expectToFit(page, page.url());
  expect((await new AxeBuilder({ page }).exclude("solitaire-table").analyze()).violations).toEqual([]);
}
