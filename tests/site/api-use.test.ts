import { expect, test } from "vitest";
import { utcToday } from "../../site/dates.js";
import { SITE_GAMES } from "../../site/games/index.js";
import { createSite } from "../../site/index.js";
import { INDEX_GLYPHS } from "../../widget/art/glyphs.js";

const problem = { status: 503, code: "database-down", detail: "The database is down." };
const outage = () => Response.json(problem, { status: 503, headers: { "Retry-After": "7" } });
const site = createSite(outage);

test.each([
  ["/", "<solitaire-table"],
  ["/builder", "<solitaire-table"],
  ["/offline", "<solitaire-table"],
  ["/me", "My games"],
  ["/embed", "<solitaire-table"],
  ["/guides/spider", "The figures cannot be loaded just now."],
])("with the database down, %s still works", async (path, content) => {
  const response = await site.request(path);
  expect(response.status).toBe(200);
  expect(await response.text()).toContain(content);
});

test.each([
  "/daily/spider-1",
  "/deals/spider-1/1",
  "/wins/abc",
  "/feed.atom",
  "/oembed?url=http://localhost/deals/spider-1/1",
])("with the database down, %s says when to try again, and is not cached", async (path) => {
  const { status, headers } = await site.request(path);
  expect([status, headers.get("Retry-After"), headers.get("Cache-Control")]).toEqual([503, "7", "no-store"]);
});

test("the footer has the operator's legal links and term for wins, if there are any", async () => {
  const settings = {
    legalNoticeUrl: 'https://example.org/legal?a="b"',
    privacyUrl: "https://example.org/privacy",
    keepWinsDays: 60,
  };
  const withLinks = createSite(({ url }) => (url.endsWith("/settings") ? Response.json(settings) : outage()));
  for (const path of ["/", "/me", "/nowhere"]) {
    const page = await (await withLinks.request(path)).text();
    expect(page).toContain('<a href="https://example.org/legal?a=&quot;b&quot;">Legal notice</a>');
    expect(page).toContain('<a href="https://example.org/privacy">Privacy</a>');
    expect(page).toContain("Single wins are deleted after 60 days.");
  }
  expect(await (await site.request("/")).text()).not.toContain("Legal notice");
});

const siteWith = (answers) =>
  createSite(({ url }) => {
    const answer = answers[new URL(url).pathname];
    return answer ? Response.json(answer) : outage();
  });

test("a variant without a library is not offered", async () => {
  const held = ["spider-2", "spider-4", "freecell"];
  const solver = { won: 1, unwinnable: 0, tried: 1 };
  const small = siteWith({ "/v1/variants": { variants: held.map((variant) => ({ variant, solver })) } });
  for (const path of ["/", "/offline", "/builder", "/guides/spider"]) {
    const page = await (await small.request(path)).text();
    const main = page.slice(page.indexOf("<body"));
    expect(main, path).toContain("FreeCell");
    expect(main, path).not.toMatch(/klondike|paeckchen|"spider-1"/);
  }
  for (const path of ["/today/klondike-1", "/daily/klondike-1", "/deals/klondike-1"])
    expect((await small.request(path)).status, path).toBe(404);
});

test("the feed's ids are the same on every host, and an unchanged feed is not sent again", async () => {
  const deal = {
    variant: "freecell",
    seed: 1234567,
    date: utcToday(),
    target: 90,
    par: 80,
    difficulty: "easy",
  };
  const fed = siteWith({ "/v1/daily": { deals: [deal] } });
  const idsAt = async (host) =>
    (await (await fed.request(`https://${host}/feed.atom`)).text()).match(/<id>.*<\/id>/g);
  expect(await idsAt("one.example")).toHaveLength(2);
  expect(await idsAt("one.example")).toEqual(await idsAt("two.example"));

  const tag = (await fed.request("/feed.atom")).headers.get("ETag");
  const again = await fed.request("/feed.atom", { headers: { "If-None-Match": tag } });
  expect([again.status, again.headers.get("Access-Control-Allow-Origin")]).toEqual([304, "*"]);
  deal.target++;
  expect((await fed.request("/feed.atom", { headers: { "If-None-Match": tag } })).status).toBe(200);
});

test.each(["/", "/me", "/builder", "/guides/spider", "/nowhere", "/embed/more", "/embed"])(
  "%s has a strict policy",
  async (path) => {
    const policy = (await site.request(path)).headers.get("Content-Security-Policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'[; ]/);
    expect(policy).not.toContain("unsafe");
    expect(policy.includes("frame-ancestors 'none'")).toBe(path !== "/embed");
    expect(policy.includes("*")).toBe(path === "/builder");
  },
);

test("a guide has the coach's figures, and court cards with the letters of its language", async () => {
  for (const [lang, letter] of Object.entries({ en: "Q", de: "D" })) {
    const page = await (await site.request(`/guides/spider?lang=${lang}`)).text();
    expect(/id="card-QH".*?<\/g>/.exec(page)[0]).toContain(INDEX_GLYPHS[letter]);
    expect(page).toContain(`<td>${SITE_GAMES.spider.coachRecord.at(-1).won} <small>`);
  }
});

test("the calendar's legend names each level of bars, which is all that a phone's days show", async () => {
  const deals = [{ variant: "spider-1", seed: 1, date: "2026-12-25", difficulty: "hard" }];
  const calendar = siteWith({ "/v1/daily/spider-1/archive": { deals } });
  const page = await (await calendar.request("/daily/spider-1?month=2026-12")).text();
  const [legend] = /<p class="legend">.*?<\/p>/.exec(page);
  for (const level of ["Easy", "Medium", "Hard"])
    expect(legend).toContain(`<span class="level ${level.toLowerCase()}">${level}</span>`);
});
