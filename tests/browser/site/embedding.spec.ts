import { PALETTES, STANDARD_DARK } from "../../../site/embed/palettes.js";
import { expect, test } from "../support/fixtures.js";
import {
  dealOn,
  newPlayer,
  numberedDeals,
  playOnTable,
  scheduledDeals,
  shortestWin,
  watchDeals,
  winOnTable,
} from "./helpers.js";

const rgb = (hex) =>
  `rgb(${hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16))
    .join(", ")})`;
const felt = (pageOrFrame) => pageOrFrame.locator('solitaire-table [part~="table"]');

async function copy(page, name) {
  await page.locator(`[data-copy="${name}-snippet"]`).click();
  await expect(page.locator(`[data-copy="${name}-snippet"]`)).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Goes to a page whose only iframe is ours, and returns that frame. */
async function framed(page, url) {
  await page.goto(url);
  return (await page.locator("iframe").elementHandle()).contentFrame();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => watchDeals(page));

test("the builder's snippets give its preview on another site, under its CSP lines", async ({
  page,
  service,
  host,
  problems,
}) => {
  const { seed } = numberedDeals("paeckchen")[6];
  // Another origin than the host's page, which its policy therefore has to name.
  const picture = host
    .file("/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>', { "content-type": "image/svg+xml" })
    .replace("localhost", "127.0.0.1");
  const expectTable = async (where) => {
    await expect.poll(() => dealOn(where)).toMatchObject({ variant: "paeckchen", seed });
    await expect(felt(where)).toHaveCSS("background-color", rgb(PALETTES.ocean.felt));
    await expect(where.locator("solitaire-table")).toHaveJSProperty("theme", "dark");
    await expect(where.locator("solitaire-table")).toHaveJSProperty("noLeaderboard", true);
    await expect(where.locator("solitaire-table")).toHaveAttribute(
      "variants",
      /^klondike-1 spider-1 .* paeckchen$/,
    );
    await expect.poll(() => host.requested).toContain("/logo.svg");
    host.requested.length = 0;
  };

  await page.goto(`${service.url}/builder`);
  await page.getByLabel("Game", { exact: true }).selectOption("Päckchen");
  await page.getByLabel("Deal", { exact: true }).selectOption("A number");
  await page.getByLabel("Deal number").fill("7");
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByRole("button", { name: "Ocean" }).click();
  await page.getByLabel("No leaderboard").check();
  await page.getByText("Variants that visitors may choose").click();
  await page.getByRole("checkbox", { name: "Klondike (draw 3)" }).uncheck();
  await page.getByLabel("Picture on the felt").fill(picture);
  await expectTable(page);
  const snippets = {};
  for (const name of ["script", "iframe", "csp", "css"]) snippets[name] = await copy(page, name);

  await page.goto(host.page(snippets.script));
  await expectTable(page);

  const headers = {
    "content-security-policy": `default-src 'none'; style-src 'self'; ${snippets.csp.replaceAll("\n", " ")}`,
  };
  await expectTable(await framed(page, host.page(snippets.iframe, { headers })));

  const head = `<link rel="stylesheet" href="${host.file("/colours.css", snippets.css)}">`;
  await page.goto(host.page(snippets.script.replace(/ style=".*"/, ""), { headers, head }));
  await expectTable(page);
  expect(await page.locator("solitaire-table").evaluate((table) => table.hint())).toMatch(/^(\d+-\w+|r)$/);
  expect(await winOnTable(page, seed)).toMatchObject({ seed });
  expect(problems).toEqual([]);
});

test("the builder's standard colours are the table's own, in each theme", async ({ page, service }) => {
  await page.goto(`${service.url}/builder`);
  for (const [theme, colours] of Object.entries({ Dark: STANDARD_DARK, Light: PALETTES.standard })) {
    await page.getByLabel("Theme").selectOption(theme);
    await expect(page.getByLabel("Felt", { exact: true })).toHaveValue(colours.felt);
    await expect(page.getByLabel("Card backs", { exact: true })).toHaveValue(colours.back);
    await expect(felt(page)).toHaveCSS("background-color", rgb(colours.felt));
    await expect(page.locator("#script-snippet")).not.toContainText("style");
  }
});

test("the builder offers no code while a number is missing or past the library", async ({
  page,
  service,
}) => {
  const last = numberedDeals("spider-2").length;
  await page.goto(`${service.url}/builder?deal=7`);
  await page.getByLabel("Deal number").clear();
  await page.getByLabel("Game", { exact: true }).selectOption("spider-2");
  await expect(page.getByRole("button", { name: "Copy" })).toHaveCount(0);

  await page.getByLabel("Deal number").fill(String(last + 1));
  await expect(page.locator(".complaint:visible")).toHaveText(`This game has the deals 1 to ${last}.`);
  await expect(page.getByText("Correct the marked setting")).toBeVisible();

  await page.getByLabel("Deal number").fill(String(last));
  expect(await copy(page, "script")).toContain(`variant="spider-2" deal="${last}"`);
});

test("the builder's form follows each deal picked on its table, never snaps back, and outlasts a reload", async ({
  page,
  service,
}) => {
  await page.goto(`${service.url}/builder?variant=paeckchen`);
  await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("English");
  await page.getByRole("button", { name: "Wine" }).click();
  const [table, snippet] = [page.locator("solitaire-table"), page.locator("#script-snippet")];
  const pick = async (name) => {
    await table.getByRole("button", { name: /^Päckchen/ }).click();
    await table.getByRole("dialog").getByRole("button", { name }).click();
  };

  await pick(/random/i);
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "paeckchen", date: null });
  await expect(snippet).toContainText('variant="paeckchen" deal="random" lang="en"');
  await playOnTable(page, (await dealOn(page)).seed, 2);
  await pick(/^Today/);
  await expect.poll(() => dealOn(page)).toMatchObject({ date: expect.any(String) });
  await expect(snippet).toContainText('variant="paeckchen" lang="en"');

  await page.getByLabel("Game", { exact: true }).selectOption("spider-2");
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "spider-2" });
  await expect(snippet).toContainText('variant="spider-2" lang="en"');
  const before = await snippet.textContent();
  await page.reload();
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "spider-2" });
  await expect(snippet).toHaveText(before);
  await expect(page.getByLabel("Felt", { exact: true })).toHaveValue(PALETTES.wine.felt);
});

test("/embed offers only its variants, and posts a visitor's choice and first move", async ({
  page,
  service,
  host,
}) => {
  const src = `${service.url}/embed?variant=paeckchen&variants=paeckchen,freecell&login-url=${host.origin}/login`;
  await page.addInitScript(() => {
    window.posted = [];
    addEventListener("message", ({ data }) => window.posted.push(data));
  });
  const frame = await framed(page, host.page(`<iframe src="${src}" width="600" height="600"></iframe>`));
  const table = frame.locator("solitaire-table");
  await expect(table).toHaveAttribute("login-url", `${host.origin}/login`);
  await table.getByRole("button", { name: /^Päckchen/ }).click();
  await expect(table.getByRole("dialog")).toContainText("FreeCell");
  await expect(table.getByRole("dialog")).not.toContainText("Spider");
  await table.getByRole("button", { name: /random/i }).click();
  await expect.poll(() => dealOn(frame)).toMatchObject({ date: null });
  await playOnTable(frame, (await dealOn(frame)).seed, 1);
  await expect
    .poll(() => page.evaluate(() => window.posted))
    .toEqual(
      expect.arrayContaining([
        {
          type: "solitaire-choose",
          detail: expect.objectContaining({ variant: "paeckchen", deal: "random" }),
        },
        {
          type: "solitaire-start",
          detail: expect.objectContaining({ variant: "paeckchen", assisted: false }),
        },
      ]),
    );
});

test("a deal's page opens the builder with that deal, and a bad value is explained", async ({
  page,
  service,
}) => {
  const [{ date }] = scheduledDeals("spider-2");
  await page.goto(`${service.url}/daily/spider-2/${date}`);
  await page.getByRole("link", { name: "Embed this deal" }).click();
  await expect(page.locator("#script-snippet")).toContainText(`variant="spider-2" deal="${date}"`);

  await page.getByLabel("Deal", { exact: true }).selectOption("A seed");
  await page.getByLabel("Seed").fill("4294967296");
  await expect(page.locator(".complaint:visible")).toContainText("4294967295");
  await expect(page.getByRole("button", { name: "Copy" })).toHaveCount(0);
});

test("/embed fills a sandboxed frame, as blogs make them, and records a win", async ({
  page,
  service,
  host,
  problems,
}) => {
  const { seed } = numberedDeals("paeckchen")[4];
  const src = `${service.url}/embed?variant=paeckchen&deal=5&lang=de`;
  const frame = await framed(
    page,
    host.page(`<iframe src="${src}" sandbox="allow-scripts" width="400" height="500"></iframe>`),
  );
  await expect(frame.getByText("Züge").first()).toBeVisible();
  // WebKit needs the origin spelled out here.
  const policy = (await page.request.get(src)).headers()["content-security-policy"];
  for (const kind of ["script", "connect"]) expect(policy).toContain(`${kind}-src 'self' ${service.url};`);
  await expect(frame.locator("[data-in]")).toHaveCount(48);
  expect(await frame.evaluate(() => document.documentElement.scrollHeight)).toBe(500);
  expect(await winOnTable(frame, seed)).toMatchObject({ seed });
  expect(problems).toEqual([]);
});

test("no other page may be framed", async ({ page, service, host }) => {
  for (const path of ["/builder", "/docs"]) {
    const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    const frame = await framed(page, host.page(`<iframe src="${service.url}${path}"></iframe>`));
    await refusal;
    expect(frame.url(), path).not.toContain(service.url);
  }
});

test("a blog that follows the discovery link of a deal or a win gets its table", async ({
  page,
  request,
  service,
  host,
}) => {
  const [daily, numbered] = [scheduledDeals("spider-1")[0], numberedDeals("paeckchen")[2]];
  const win = await newPlayer(service).submitWin({
    variant: "paeckchen",
    ...numbered,
    moves: shortestWin(numbered.seed),
  });
  const tables = {
    "/today/spider-4": { variant: "spider-4", date: expect.any(String) },
    [`/daily/spider-1/${daily.date}`]: { variant: "spider-1", seed: daily.seed },
    "/deals/paeckchen/3?lang=de": { variant: "paeckchen", seed: numbered.seed },
    "/embed?variant=spider-4&seed=9": { variant: "spider-4", seed: 9 },
    "/seeds/spider-2/0": { variant: "spider-2", seed: 0 },
    [`/wins/${win.id}`]: { variant: "paeckchen", seed: numbered.seed },
  };

  for (const [path, deal] of Object.entries(tables)) {
    await page.goto(service.url + path);
    const endpoint = await page.locator('link[type="application/json+oembed"]').getAttribute("href");
    const answer = await (await request.get(`${endpoint}&maxwidth=500&maxheight=9000`)).json();
    expect(answer).toMatchObject({ version: "1.0", type: "rich", width: 500, height: 640 });
    const frame = await framed(page, host.page(answer.html));
    await expect.poll(() => dealOn(frame), path).toMatchObject(deal);
  }
});
