import { afterEach, expect, test, vi } from "vitest";
import { createSite } from "../../site/index.js";

const problem = { status: 503, code: "database-down", detail: "The database is down." };
const outage = () => Response.json(problem, { status: 503, headers: { "Retry-After": "7" } });
const site = createSite(outage);

afterEach(() => vi.useRealTimers());

test.each([
  ["/", "<solitaire-table"],
  ["/builder", "<solitaire-table"],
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
  "/oembed?url=http://localhost/deals/spider-1/1",
])("with the database down, %s says when to try again, and is not cached", async (path) => {
  const { status, headers } = await site.request(path);
  expect([status, headers.get("Retry-After"), headers.get("Cache-Control")]).toEqual([503, "7", "no-store"]);
});

test("the front page asks for the day's deals again only after an outage, or when the dates change", async () => {
  const api = vi.fn(outage);
  const front = createSite(api);
  const callsAt = async (moment) => {
    vi.setSystemTime(moment);
    api.mockClear();
    await front.request("/");
    return api.mock.calls.length;
  };

  expect(await callsAt("2026-12-25T08:00Z")).toBe(8);
  api.mockImplementation(() => Response.json({ variant: "spider-1", par: 90, difficulty: "easy" }));
  expect(await callsAt("2026-12-25T08:01Z")).toBe(8);
  expect(await callsAt("2026-12-25T09:59Z")).toBe(0);
  expect(await callsAt("2026-12-25T10:00Z")).toBe(12);
});
