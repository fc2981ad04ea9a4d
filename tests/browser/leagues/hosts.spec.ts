import { sign } from "hono/jwt";
import { becomePlayer, button, expect, expectRows, expectSound, PHONE, play, test } from "./helpers.js";

const snippet = (page, name) => page.locator(`#${name}-snippet`).innerText();

test("the builder makes a signed league, and its snippets work", async ({
  page,
  service,
  host,
  owner,
  daily,
  problems,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/builder?variant=paeckchen`);
  await page.getByLabel("Shared results link to").fill("games.example");
  await expect(page.getByText("Give a whole address")).toBeVisible();
  await expect(page.locator("#script-snippet")).toBeHidden();
  await page.getByLabel("Shared results link to").fill(`${host.origin}/games?a=1&b=2`);

  await page.getByRole("link", { name: "Make a league" }).click();
  await page.getByLabel("The league’s name").fill("Morning Post");
  await page.getByLabel("Only for readers who log in on my site").check();
  await button(page, "Make the league").click();
  const key = await page.locator("#league-key").innerText();
  await expect(page.locator("#token-snippet")).toBeVisible();
  await expectSound(page);
  const script = await snippet(page, "script");
  await page.reload();
  await expect(page.locator("#script-snippet")).toHaveText(script);
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", "noindex");

  const token = await sign({ sub: 7, name: "Reader", exp: 2 ** 31 }, key, "HS256");
  await page.goto(host.page(`${script}${await snippet(page, "standings")}`.replaceAll("TOKEN", token)));
  await play(page, daily.moves);
  await expectRows(page.locator("solitaire-standings"), [[1, "Reader You", 1, 3]]);
  await button(page, "Share").click();
  await expect(page.getByLabel("Text to share")).toHaveValue(/\/games\?a=1&b=2&solitaire=paeckchen\//);
  expect(problems).toEqual([]);
});

test("the builder offers the visitor's leagues, and warns of a deal that does not count", async ({
  page,
  service,
  owner,
}) => {
  const { id } = await owner.createLeague({ name: "Spiders", variants: ["spider-2"] });
  await becomePlayer(page, service.url, owner.secret);
  await page.goto(`${service.url}/builder?variant=spider-1`);
  await page.getByLabel("League", { exact: true }).selectOption("Spiders");
  await expect(page.locator("#script-snippet")).toContainText(`variant="spider-1" league="${id}">`);
  await expect(page.getByText("adds no stars in that league")).toBeVisible();
  await page.getByLabel("Game", { exact: true }).selectOption("spider-2");
  await expect(page.getByText("adds no stars in that league")).toBeHidden();

  // The boxes show the league's variants, so ticking them all is a choice that the snippet must name.
  await page.getByText("Variants that visitors may choose").click();
  await expect(page.locator('.settings [name="variants"]:checked')).toHaveCount(1);
  for (const box of await page.locator('.settings [name="variants"]:enabled').all()) await box.check();
  await expect(page.locator("#script-snippet")).toContainText(/variants="klondike-1 .* paeckchen"/);
});

test("a shared link opens its deal in the builder's iframe, by the referrer or by the script", async ({
  page,
  service,
  host,
}) => {
  await page.goto(`${service.url}/builder?no-picker&share-url=${host.origin}/games`);
  const [iframe, forwarder] = [await snippet(page, "iframe"), await snippet(page, "link")];
  for (const body of [iframe, iframe.replace("no-referrer-when-downgrade", "origin") + forwarder]) {
    await page.goto(`${host.page(body)}?solitaire=paeckchen/17`);
    await expect(page.frameLocator("iframe").locator(".title")).toHaveText(/Päckchen.*No\. 17/s);
  }
});

test("a sandboxed frame posts its events, never a secret, and takes a new token", async ({
  page,
  service,
  host,
  owner,
  daily,
}) => {
  const { id, key } = await owner.createLeague({ name: "Readers", signed: true });
  const [expired, token] = await Promise.all(
    [1, 2 ** 31].map((exp) => sign({ sub: "a", exp }, key, "HS256")),
  );
  const src = `${service.url}/embed?variant=paeckchen&league=${id}#token=`;
  const listener = '<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
  const heard = () => page.evaluate(() => window.heard);
  await page.goto(host.page(`${listener}<iframe sandbox="allow-scripts" src="${src}${expired}"></iframe>`));
  const frame = page.frameLocator("iframe");
  await play(frame, daily.moves);
  await expect.poll(heard).toContainEqual({
    type: "solitaire-error",
    detail: expect.objectContaining({ code: "token-expired" }),
  });

  // The frame has no storage, so the win outlives the change only if the frame is not reloaded.
  await page.locator("iframe").evaluate((iframe, src) => void Object.assign(iframe, { src }), src + token);
  await expect
    .poll(heard)
    .toContainEqual({ type: "solitaire-record", detail: expect.objectContaining({ stars: 3 }) });
  const messages = await heard();
  const kinds = new Set(messages.map(({ type }) => type.replace("solitaire-", "")));
  expect(kinds).toEqual(new Set(["ready", "start", "move", "change", "win", "record", "error"]));
  const secret = await frame.locator("solitaire-table").evaluate((table) => table.player);
  for (const hidden of [secret, token, expired]) expect(JSON.stringify(messages)).not.toContain(hidden);
});
