import { expect, test } from "vitest";
import { createSite } from "../../site/index.js";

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

test("the footer has the operator's legal links, if there are any", async () => {
  const settings = {
    legalNoticeUrl: 'https://example.org/legal?a="b"',
    privacyUrl: "https://example.org/privacy",
  };
  const withLinks = createSite(({ url }) => (url.endsWith("/settings") ? Response.json(settings) : outage()));
  for (const path of ["/", "/me", "/nowhere"]) {
    const page = await (await withLinks.request(path)).text();
    expect(page).toContain('<a href="https://example.org/legal?a=&quot;b&quot;">Legal notice</a>');
    expect(page).toContain('<a href="https://example.org/privacy">Privacy</a>');
  }
  expect(await (await site.request("/")).text()).not.toContain("Legal notice");
});
