import { expect, test } from "./fixtures.js";

// Many tests assert that `problems` is empty, which means something only if it can fill.
test("a host's CSP is enforced, and a violation counts as a problem", async ({ page, host, problems }) => {
  const headers = { "content-security-policy": "script-src 'none'" };
  await page.goto(host.page("<script>document.title = 'ran'</script>", { headers }));
  await expect(page).toHaveTitle("Host");
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
});
