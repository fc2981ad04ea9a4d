// Against a stand-in for wrangler and an account. Wrangler itself runs in `npm run deploy -- --dry-run`.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, it, vi } from "vitest";
import { unstable_readConfig } from "wrangler";
import { deploy } from "../../scripts/deploy/steps.js";
import { wranglerAt } from "../../scripts/deploy/wrangler.js";
import { scratchFolder } from "../cli/run.js";

let root: string;

beforeEach(() => {
  root = scratchFolder();
  cpSync("wrangler.toml", join(root, "wrangler.toml"));
  vi.spyOn(console, "log").mockImplementation(() => {});
});

/** `failures` gives, for the start of a command, what it prints as it fails. */
function fakeAccount({ databases = [], secrets = {}, failures = {} } = {}) {
  const file = join(root, "account.json");
  writeFileSync(file, JSON.stringify({ databases, secrets, failures, calls: [] }));
  vi.stubEnv("ACCOUNT_FILE", file);
  const read = () => JSON.parse(readFileSync(file, "utf8"));
  const run = async (dryRun = false) => {
    const before = read().calls.length;
    const wrangler = wranglerAt(join(import.meta.dirname, "fake-wrangler.js"));
    await deploy({ root, statements: ["select 1", "select 2"], dryRun }, wrangler);
    return read()
      .calls.slice(before)
      .map(([first, second]) => (first === "deploy" ? first : `${first} ${second}`));
  };
  return { read, run };
}

const UPLOAD = ["d1 migrations", "d1 execute", "deploy"];

it("creates the database and the signing secret once, and uploads the Worker after the library", async () => {
  const account = fakeAccount({
    databases: [{ name: "another", uuid: "other-id" }],
    secrets: { ADMIN_SECRET: "mine" },
  });
  expect(await account.run()).toEqual([
    "d1 list",
    "d1 create",
    "d1 list",
    ...UPLOAD,
    "secret list",
    "secret put",
  ]);
  const { secrets, sql, calls } = account.read();
  expect(secrets).toEqual({ ADMIN_SECRET: "mine", SIGNING_SECRET: expect.stringMatching(/^[\w-]{43}$/) });
  expect(JSON.stringify(calls)).not.toContain(secrets.SIGNING_SECRET);
  expect(sql).toBe("select 1;\nselect 2;\n");

  expect(await account.run()).toEqual(["d1 list", ...UPLOAD, "secret list"]);
  const config = join(root, "wrangler.deployed.toml");
  expect(unstable_readConfig({ config }).d1_databases).toMatchObject([
    { binding: "DB", database_id: "new-id" },
  ]);
  expect(calls.slice(3).every((args) => args.includes(config))).toBe(true);
});

it("stops at a step that fails, and leaves no copy of the schedule", async () => {
  const account = fakeAccount({ failures: { "d1 execute": "refused" } });
  await expect(account.run()).rejects.toThrow("wrangler d1 execute failed");
  const last = account.read().calls.at(-1);
  expect([last[1], existsSync(last.at(-1))]).toEqual(["execute", false]);
});

it("replaces no secret when it cannot see which there are", async () => {
  const account = fakeAccount({
    secrets: { SIGNING_SECRET: "old" },
    failures: { "secret list": "timed out" },
  });
  await expect(account.run()).rejects.toThrow("wrangler secret list failed");
  expect(account.read().secrets).toEqual({ SIGNING_SECRET: "old" });
});

it.each([
  "You need a workers.dev subdomain in order to proceed. [code: 10063]",
  "You can either deploy your worker to one or more routes, or register a workers.dev subdomain here:",
])("explains a missing subdomain, when wrangler says: %s", async (words) => {
  await expect(fakeAccount({ failures: { deploy: words } }).run()).rejects.toThrow(
    /has no workers\.dev subdomain yet.*Open "Workers & Pages".*deploy again/s,
  );
});

it("blames the subdomain for no other failure", async () => {
  const account = fakeAccount({ failures: { deploy: "Authentication error [code: 10000]" } });
  await expect(account.run()).rejects.toThrow(/^wrangler deploy failed\.$/);
});

it("keeps every step of a dry run local", async () => {
  const account = fakeAccount();
  expect(await account.run(true)).toEqual(UPLOAD);
  expect(account.read().calls.every((args) => args.includes("--local") || args.includes("--dry-run"))).toBe(
    true,
  );
});
