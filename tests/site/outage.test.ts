import { expect, test } from "vitest";
import { createSite } from "../../site/index.js";

const problem = { status: 503, code: "database-down", detail: "The database is down." };
const site = createSite(() => Response.json(problem, { status: 503, headers: { "Retry-After": "7" } }));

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
