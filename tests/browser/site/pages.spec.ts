import { LANGUAGES } from "../../../site/text/index.js";
import { expect, test } from "../support/fixtures.js";
import { newPlayer, numberedDeals } from "./helpers.js";
import { expectSound, expectToFit } from "./soundness.js";

// Languages differ in the length of their words, and themes in their colours. So axe sees each kind of page once, in
// alternating themes, and each language is only measured. My games and a win's page are checked where they are filled.
const PAGES = [
  "/",
  "/daily/spider-2",
  "/deals/freecell",
  "/deals/paeckchen/3",
  "/guides/klondike",
  "/builder?deal=7&felt=16507a",
  "/nowhere",
];

test.use({ reducedMotion: "reduce" });

test("each kind of page keeps to its policy, asks no other origin, and passes axe", async ({
  page,
  service,
  problems,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  for (const [index, path] of PAGES.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await page.goto(service.url + path);
    if ((await page.locator("solitaire-table").count()) > 0)
      await page.locator("[data-card]").first().waitFor();
    await expectSound(page);
  }
  // The browser logs a 404 as an error.
  expect(problems).toEqual([expect.stringContaining("404")]);
  expect([...origins]).toEqual([service.url]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("every language fits the narrowest phone, and large text a common one", async ({
    page,
    context,
    service,
  }) => {
    const { seed, solution } = numberedDeals("paeckchen").at(-3);
    const win = await newPlayer(service).submitWin({
      variant: "paeckchen",
      seed,
      moves: solution,
      name: "W".repeat(24),
    });
    const paths = [
      "/today/spider-2",
      "/daily/spider-2",
      "/deals/klondike-3",
      "/guides/spider",
      "/builder",
      `/wins/${win.id}`,
    ];
    const expectAllToFit = async (lang) => {
      for (const path of paths) {
        await page.goto(`${service.url}${path}?lang=${lang}`);
        await expect(page.locator("html")).toHaveAttribute("lang", lang);
        await expectToFit(page, `${path} in ${lang}`);
      }
    };
    await page.setViewportSize({ width: 320, height: 640 });
    for (const lang of LANGUAGES) await expectAllToFit(lang);

    await page.setViewportSize({ width: 360, height: 640 });
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await expectAllToFit("fr");
  });

  test("the front page still lists the deals, and its links work", async ({ page, service }) => {
    await page.goto(service.url);
    await page.getByRole("link", { name: "Spider 4 suits" }).click();
    await expect(page.locator(".daily[aria-current]")).toHaveAccessibleName("Spider 4 suits");
  });
});
