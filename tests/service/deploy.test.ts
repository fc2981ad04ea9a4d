// Only the order and the wording of the steps: wrangler itself runs in `npm run deploy -- --dry-run`.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { unstable_readConfig } from "wrangler";
import { deploy } from "../../scripts/deploy/steps.js";

let root: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  cpSync("wrangler.toml", join(root, "wrangler.toml"));
});

afterEach(() => rmSync(root, { recursive: true }));

/** Stands in for wrangler and an account with these databases. */
function fakeAccount(databases: { name: string; uuid: string }[], failingStep?: string) {
  const calls: string[][] = [];
  const wrangler = (args: string[]) => {
    calls.push(args);
    if (args[1] === failingStep) throw new Error("refused");
    if (args[1] === "create") databases.push({ name: args[2], uuid: "new-id" });
    if (args[1] === "execute") expect(readFileSync(args.at(-1), "utf8")).toBe("select 1;\nselect 2;\n");
    return JSON.stringify(databases);
  };
  const run = (dryRun = false) => {
    calls.length = 0;
    deploy({ root, statements: ["select 1", "select 2"], dryRun }, wrangler);
    return calls.map((args) => (args[0] === "d1" ? args[1] : args[0]));
  };
  return { calls, run };
}

it("creates the database once, and deploys the Worker last", () => {
  const account = fakeAccount([{ name: "another", uuid: "other-id" }]);
  expect(account.run()).toEqual(["list", "create", "list", "migrations", "execute", "deploy"]);
  expect(account.run()).toEqual(["list", "migrations", "execute", "deploy"]);

  const config = join(root, "wrangler.deployed.toml");
  expect(unstable_readConfig({ config }).d1_databases).toMatchObject([
    { binding: "DB", database_id: "new-id" },
  ]);
  expect(account.calls.slice(1).every((args) => args.includes(config))).toBe(true);
});

it("stops at a step that fails, and leaves no copy of the schedule", () => {
  const account = fakeAccount([], "execute");
  expect(() => account.run()).toThrow("refused");
  expect(account.calls.at(-1)[1]).toBe("execute");
  expect(existsSync(account.calls.at(-1).at(-1))).toBe(false);
});

it("keeps every step of a dry run local", () => {
  const account = fakeAccount([]);
  expect(account.run(true)).toEqual(["migrations", "execute", "deploy"]);
  expect(account.calls.every((args) => args.includes("--local") || args.includes("--dry-run"))).toBe(true);
});
