import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Nothing on the page is wider than its box, and axe finds nothing. */
export async function expectSound(page) {
  const overflowing = await page
    .locator("html, article section, .panel, .tabs, .daily .variant-name, .shelf a")
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
    );
  expect(overflowing).toEqual([]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
