import { VARIANTS } from "../../../engine/index.js";
import { COACH_RECORD } from "../../../site/guides/coach-record.js";
import { LANGUAGES } from "../../../site/text/index.js";
import { INDEX_GLYPHS } from "../../../widget/art/glyphs.js";
import { expect, test } from "../support/fixtures.js";
import { libraryDeals } from "../support/library.js";
import { newPlayer, numberedDeals, scheduledDeals, shortestWin } from "./helpers.js";
import { expectSound } from "./soundness.js";

/** Between them, these cover every language, both themes, and the narrowest and a wide screen. */
const READERS = [
  { locale: "en-GB", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  ...LANGUAGES.filter((lang) => lang !== "en").map((locale, index) => ({
    locale,
    colorScheme: index % 2 ? "light" : "dark",
    viewport: { width: 320, height: 640 },
  })),
];

const WON = numberedDeals("paeckchen").at(-3);
const PAGES = [
  "/",
  "/daily/spider-2",
  `/daily/spider-4/${scheduledDeals("spider-4")[0].date}`,
  "/deals/spider-2",
  `/deals/paeckchen/${WON.number}`,
  "/wins/*",
  "/guides/spider",
  "/guides/paeckchen",
  "/builder?deal=7&felt=16507a",
  "/me",
  "/leagues",
  "/offline",
  "/embed",
  "/nowhere",
];

let win = null;
test.beforeAll(async ({ service }) => {
  const game = { variant: "paeckchen", seed: WON.seed, moves: shortestWin(WON.seed) };
  win = await newPlayer(service).submitWin({ ...game, name: "W".repeat(24) });
});

for (const reader of READERS) {
  test.describe(`${reader.locale}, ${reader.colorScheme}, ${reader.viewport.width} px`, () => {
    test.use({ ...reader, reducedMotion: "reduce" });

    for (const path of PAGES) {
      test(`${path} keeps to its policy, fits the screen and passes axe`, async ({
        page,
        service,
        problems,
      }) => {
        const origins = new Set();
        page.on("request", (request) => origins.add(new URL(request.url()).origin));
        const response = await page.goto(service.url + path.replace("*", win.id), {
          waitUntil: "networkidle",
        });
        if ((await page.locator("solitaire-table").count()) > 0)
          await page.locator("[data-card]").first().waitFor();

        const policy = response.headers()["content-security-policy"];
        expect(policy).toMatch(/^default-src 'none'; script-src 'self'[; ]/);
        expect(policy).not.toContain("unsafe");
        expect(policy.includes("frame-ancestors 'none'")).toBe(path !== "/embed");
        // The browser logs a 404 as an error.
        expect(problems).toHaveLength(path === "/nowhere" ? 1 : 0);
        expect([...origins]).toEqual([service.url]);
        await expect(page.locator("html")).toHaveAttribute("lang", reader.locale.slice(0, 2));
        await expectSound(page);
      });
    }
  });
}

test("the guides give the solver's record as the library counts it", async ({ page, service }) => {
  const rows = [];
  for (const game of ["spider", "paeckchen"]) {
    await page.goto(`${service.url}/guides/${game}`);
    for (const row of await page.locator(".record.solver tbody tr").all()) {
      const cells = await row.locator("td").allTextContents();
      rows.push(cells.map((cell) => Number.parseInt(cell.replaceAll(",", ""), 10)));
    }
  }
  const counted = VARIANTS.map(libraryDeals).map((deals) => [
    deals.length,
    ...["winnable", "unwinnable", "unchecked"].map(
      (status) => deals.filter((deal) => deal.status === status).length,
    ),
  ]);
  expect(rows).toEqual(counted);
});

test("the Spider guide answers for four suits with the coach's figures too", async ({ page, service }) => {
  await page.goto(`${service.url}/guides/spider`);
  const { won, played } = COACH_RECORD.find(({ variant }) => variant === "spider-4");
  const cells = page.locator("#winnable .coach tr", { hasText: "4 suits" }).locator("td");
  await expect(cells).toContainText([played, won].map((count) => count.toLocaleString("en")));
});

test("a guide's court cards carry the letters of its language", async ({ page, service }) => {
  for (const [lang, letter] of Object.entries({ en: "Q", de: "D" })) {
    await page.goto(`${service.url}/guides/spider?lang=${lang}`);
    expect(await page.locator("#card-QH").innerHTML()).toContain(INDEX_GLYPHS[letter]);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the front page still lists the deals, and its links work", async ({ page, service }) => {
    await page.goto(service.url);
    await page.getByRole("link", { name: /^Päckchen/ }).click();
    await expect(page.locator(".daily[aria-current]")).toHaveAccessibleName(/^Päckchen face up Target \d+/);
  });
});

test("on a phone, no tab breaks a game's name", async ({ page, service }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const lang of LANGUAGES) {
    await page.goto(`${service.url}/daily/spider-2?lang=${lang}`);
    await page.evaluate(() => document.fonts.ready);
    const heights = await page.locator(".tabs b").evaluateAll((all) => all.map((name) => name.offsetHeight));
    expect(heights).toEqual(Array(4).fill(heights[0]));
  }
});
