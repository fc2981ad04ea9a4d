import { listLanguages } from "../../../scripts/build/languages.js";
import { load } from "../../locales/texts.js";
import { example, expect, test } from "./fixtures.js";

test.use({ viewport: { width: 320, height: 568 } });

const NO_MARGIN = { head: "<style>body { margin: 0 }</style>" };
const PAECKCHEN = example("paeckchen");

/** The words of the controls, figures and panels that are cut off or reach outside the table. */
const overflowing = (element) => {
  const table = element.getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll("button, dt, dd, .notice, .panel, .panel :is(h2, p, li)")]
    .filter((part) => part.checkVisibility() && part.clientWidth > 1 && part.textContent.trim())
    .filter((part) => {
      const { left, right } = part.getBoundingClientRect();
      return left < table.left || right > table.right || part.scrollWidth > part.clientWidth + 1;
    })
    .map((part) => part.textContent.trim().slice(0, 60));
};

for (const lang of await listLanguages()) {
  test(`in ${lang}, the toolbar and the panels fit 320 px`, async ({ open }) => {
    const text = await load(lang);
    const table = await open(`${PAECKCHEN.attributes} lang="${lang}"`, NO_MARGIN);
    const expectFit = async (place, words) => {
      await expect(place).toContainText(words);
      await expect.poll(() => table.element.evaluate(overflowing), words).toEqual([]);
    };

    await table.button(text.table.hint).press("Enter");
    await expectFit(table.notice, text.table.alwaysShowHints);
    for (const [item, words] of [
      [text.panels.rules, text.panels.controls],
      [text.panels.player, text.panels.noPlayer],
    ]) {
      await table.button(text.table.menu).press("Enter");
      await expectFit(table.dialog, item);
      await table.button(item).press("Enter");
      await expectFit(table.dialog, words);
      await table.button(text.board.close).press("Enter");
    }
    await table.call("load", PAECKCHEN.moves);
    await expectFit(table.dialog, text.panels.youWon);
  });
}

test("a French table shows and says nothing until it can do so in French", async ({ page, open }) => {
  const language = new Promise((resolve) => page.route("**/widget/fr-*", resolve));
  const table = await open(`${PAECKCHEN.attributes} lang="fr"`);
  const words = () =>
    table.element.evaluate(({ shadowRoot }) => {
      const labels = [...shadowRoot.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
      return [shadowRoot.textContent, ...labels].join("").trim();
    });
  expect(await words()).toBe("");
  await (await language).continue();
  await expect(table.button("Annuler")).toBeVisible();
  await expect(table.spoken).not.toHaveText(/^$|Dealing|Distribution/);
});
