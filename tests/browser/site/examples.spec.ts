import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build } from "vite";
import { expect, play, test } from "../leagues/helpers.js";
import { winningLog } from "../support/library.js";
import { dealOn, newPlayer, watchDeals } from "./helpers.js";

const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

async function winAndHear(page, variant) {
  await expect.poll(() => dealOn(page)).toMatchObject({ variant });
  const { seed, par } = await dealOn(page);
  await play(page, winningLog(variant, seed));
  await expect(page.locator("#news")).toHaveText(`The server has verified your ${par} moves.`);
}

test.beforeEach(({ page }) => watchDeals(page));

test("the plain page shows a table, and hears of its win", async ({ page, service, host, problems }) => {
  const html = readFileSync("examples/plain.html", "utf8").replace("http://127.0.0.1:8787", service.url);
  await page.goto(host.file("/plain.html", html));
  await winAndHear(page, "klondike-1");
  expect(problems).toEqual([]);
});

test("the React app type-checks, builds with Vite, and drives the table", async ({
  page,
  service,
  host,
  problems,
}) => {
  node("node_modules/typescript/bin/tsc", "--project", "examples/react");
  const define = { "import.meta.env.VITE_API": JSON.stringify(service.url) };
  const { output } = await build({
    root: "examples/react",
    define,
    logLevel: "error",
    build: { write: false },
  });
  for (const file of output) host.file(`/${file.fileName}`, file.code ?? file.source);

  await page.goto(`${host.origin}/index.html`);
  await page.getByRole("button", { name: "FreeCell", exact: true }).click();
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "freecell" });
  await expect(page.locator("#news")).toHaveText(`The target is ${(await dealOn(page)).target} moves.`);
  // A hint loads the solver, which the bundler has split off.
  expect(await page.locator("solitaire-table").evaluate((table) => table.hint())).not.toBeNull();
  await winAndHear(page, "freecell");
  expect(problems).toEqual([]);
});

test("the script wins today's deal", async ({ service }) => {
  for (const variant of ["spider-1", "klondike-3", "freecell"]) {
    const [id] = node("examples/solve-daily.js", service.url, variant).trim().split("/").slice(-1);
    expect(await newPlayer(service).win(id)).toMatchObject({
      variant,
      date: expect.any(String),
      assisted: true,
    });
  }
});

test("the bot announces each win once, across its restarts", async ({
  service,
  owner,
  winner,
  daily,
}, info) => {
  const { id } = await owner.createLeague({ name: "Chat" });
  const args = [
    "examples/feed-bot.js",
    id,
    "--api",
    service.url,
    "--cursor",
    info.outputPath("cursor"),
    "--once",
  ];
  const run = () => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
  const deal = `won Päckchen of ${daily.date} in ${daily.par} moves`;

  expect(run()).toBe("");
  await winner({ league: id, name: "First" });
  await winner({ league: id, assisted: true });
  expect(run()).toBe(`★★★ First ${deal}\n★ Someone ${deal}\n`);
  await winner({ league: id, name: "Third" });
  expect(run()).toBe(`★★★ Third ${deal}\n`);
  expect(run()).toBe("");

  await owner.deleteLeague(id);
  expect(run).toThrow(/unknown-league/);
});
