// The example of a publisher's games page, run as its reader would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createClient } from "../../../client/index.js";
import { clockScript } from "../../support/clock.js";
import { winningLog } from "../support/library.js";
import { test as base, button, expect, expectRows, expectSound, link, PHONE, play } from "./helpers.js";

const test = base.extend({
  publisher: async ({ service }, use) => {
    // Its tokens must expire by the service's clock.
    const clock = `--import=data:text/javascript,${encodeURIComponent(clockScript())}`;
    const server = spawn(process.execPath, [clock, "examples/publisher/server.js", service.url, "0"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(server.stdout, "data");
    await use(String(line).trim());
    server.kill();
  },

  daily: async ({ service }, use) => {
    const deal = await createClient(service.url).today("klondike-1");
    await use({ ...deal, moves: winningLog(deal.variant, deal.seed) });
  },
});

async function logIn(page, login) {
  await page.getByLabel("Login").fill(login);
  await page.getByLabel("Password").fill("demo");
  await button(page, "Log in").click();
}

const titleOn = (scope) => scope.locator("solitaire-table .title");
const paywallOn = (page) => page.getByRole("dialog", { name: "The archive is for subscribers" });

test("a guest plays today for nothing, is counted and invited, and subscribes for the archive", {
  tag: "@journey",
}, async ({ page, publisher, daily, problems }) => {
  await page.goto(publisher);
  const results = page.locator("solitaire-table").getByRole("dialog");
  await expect(page.locator('[part~="back"]').first()).toHaveCSS("background-image", /back\.svg/);
  await play(page, daily.moves);
  await expect(page.locator(".tally")).toHaveText(/Games started1\s*Games won1/);
  await expect(page.getByText("Brought to you by")).toBeVisible();
  for (const place of [results, page.locator("solitaire-standings")]) {
    await expect(place).toContainText("Log in to play in this league");
    await expect(link(place, "Log in")).toHaveAttribute("href", `${publisher}/login`);
  }
  await expectSound(page);

  await link(results, "Log in").click();
  await logIn(page, "south");
  await titleOn(page).click();
  await expect(page.getByRole("radio", { name: "Päckchen" })).toHaveCount(0);
  await page.getByRole("button", { name: /^Daily deal of 2 January/ }).click();
  await expect(titleOn(page)).toContainText("6 Jan 2027");
  await button(paywallOn(page), "Subscribe and play").click();
  await expect(titleOn(page)).toContainText("2 Jan 2027");
  // The server tells a guest that the standings are not theirs to read, and the browser logs that.
  expect(problems.filter((text) => !/status of 40[13]/.test(text))).toEqual([]);
});

test("a shared link into the archive meets the paywall, and opens after a subscriber's login", async ({
  page,
  publisher,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${publisher}/?solitaire=freecell/617`);
  await expect(paywallOn(page)).toBeVisible();
  await expect(titleOn(page)).toContainText("Klondike");
  await link(page, "Log in and play").click();
  await logIn(page, "north");
  await expect(titleOn(page)).toContainText(/FreeCell.*617/s);
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
});

test("a guest who asks for a random deal gets one after logging in", async ({ page, publisher }) => {
  await page.goto(publisher);
  await titleOn(page).click();
  await button(page, "Random deal").press("Enter");
  await link(page, "Log in and play").click();
  await logIn(page, "north");
  await expect(titleOn(page)).toContainText(/No\. \d/);
});

test("a reader is one player in the element and in the iframe, and no secret is stored", async ({
  page,
  newDevice,
  publisher,
  daily,
}) => {
  const own = [1, "Reader North You", 1, "[13]"];
  await page.goto(`${publisher}/login`);
  await logIn(page, "north");
  await play(page, daily.moves);
  await expectRows(page.locator("solitaire-standings"), [own]);
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveCount(0);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toContain(await page.locator("solitaire-table").evaluate((table) => table.player));

  const phone = await newDevice(PHONE);
  const frame = phone.frameLocator("iframe");
  await phone.goto(`${publisher}/login`);
  await logIn(phone, "north");
  await link(phone, "With an iframe").click();
  await expect(frame.locator('[part~="back"]').first()).toHaveCSS("background-image", /back\.svg/);
  await play(frame, daily.moves);
  await expectRows(frame, [own]);
  await expect(frame.getByRole("dialog")).toContainText(/Streak\s*1/);
  await expect(phone.locator("#won")).toHaveText("2");
  await button(frame, "Share").click();
  await expect(frame.getByLabel("Text to share")).toHaveValue(
    new RegExp(`/framed\\?solitaire=klondike-1/${daily.date}$`),
  );
  await phone.goto(`${publisher}/framed?solitaire=spider-2/17`);
  await expect(titleOn(frame)).toContainText(/2 suits.*No\. 17/s);
});
