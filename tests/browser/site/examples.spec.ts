import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build } from "vite";
import { expect, test } from "../support/fixtures.js";
import { dealOn, newPlayer, watchDeals, winOnTable } from "./helpers.js";

const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

test.beforeEach(({ page }) => watchDeals(page));

test("the plain page shows a table, and hears of its win", async ({ page, service, host, problems }) => {
  const html = readFileSync("examples/plain.html", "utf8").replace("http://127.0.0.1:8787", service.url);
  await page.goto(host.file("/plain.html", html));
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "spider-2" });

  await page.locator("solitaire-table").evaluate((table) => table.setAttribute("variant", "paeckchen"));
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "paeckchen" });
  const win = await winOnTable(page, (await dealOn(page)).seed);
  await expect(page.locator("#news")).toHaveText(`The server has verified your ${win.moveCount} moves.`);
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
  await page.getByRole("button", { name: "Päckchen" }).click();
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "paeckchen" });
  const { seed, par } = await dealOn(page);
  await expect(page.locator("#news")).toHaveText(`Par is ${par}.`);
  // A hint loads the solver, which the bundler has split off.
  expect(await page.locator("solitaire-table").evaluate((table) => table.hint())).not.toBeNull();
  await winOnTable(page, seed);
  await expect(page.locator("#news")).toHaveText(`The server has verified your ${par} moves.`);
  expect(problems).toEqual([]);
});

test("the script wins today's deal", async ({ service }) => {
  const [id] = node("examples/solve-daily.js", service.url).trim().split("/").slice(-1);
  const win = await newPlayer(service).win(id);
  expect(win).toMatchObject({ variant: "spider-2", date: expect.any(String), assisted: true });
});
