import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { writeDeals } from "../../cli/library/files.js";
import { withDatabase } from "../../cli/service/database.js";
import { createClient } from "../../client/index.js";
import { GAME, isRunning, NUMBER_ONE, serveIn, workerdOf, workingFolder } from "./serve.js";

const { variant, moves } = GAME;

let folder: string;

beforeEach(() => {
  folder = workingFolder();
});

const serve = (flags: string[] = [], options = {}) =>
  serveIn(folder, ["--library", "library", ...flags], options);

it.each(["SIGINT", "SIGTERM"])("stops cleanly on %s, and has its wins after a restart", async (signal) => {
  const first = await serve();
  const win = await createClient(first.url).submitWin(GAME);
  first.child.kill(signal);
  expect(await first.ended).toBe(0);
  await vi.waitFor(() => expect(fetch(first.url)).rejects.toThrow(), 10_000);

  const second = await serve();
  expect(await createClient(second.url).win(win.id)).toEqual({ ...win, moves, yours: false });
  expect(second.output()).toContain("The library is up to date.");
});

it("has every win that it acknowledged after it is killed under load", async () => {
  const first = await serve(["--no-rate-limit"]);
  const acknowledged = [];
  const sendUntilDead = async () => {
    for (;;) {
      acknowledged.push(await createClient(first.url, { player: crypto.randomUUID() }).submitWin(GAME));
      if (acknowledged.length === 100) first.killAll();
    }
  };
  const failures = await Promise.all(
    Array.from({ length: 20 }, () => sendUntilDead().catch((error) => error.code)),
  );
  await first.ended;
  expect(failures).toContain("network-error");
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);

  const second = await serve();
  const client = createClient(second.url);
  // The comparison with others is as of now.
  for (const { betterThan: _, ...win } of acknowledged) expect(await client.win(win.id)).toMatchObject(win);
  const { total } = await client.leaderboard(GAME);
  await second.killAll();

  const counts = await withDatabase(join(folder, ".wrangler/state"), (d1) =>
    d1
      .prepare(
        "select count(*) from wins union all select count(*) from players union all select sum(wins) from records",
      )
      .raw(),
  );
  expect(counts.flat()).toEqual([total, total, total]);
});

it("leaves no workerd when it alone is killed, and starts again on the same port and state", async () => {
  const first = await serve();
  const win = await createClient(first.url).submitWin(GAME);
  const workerd = workerdOf(first);
  expect(isRunning(workerd)).toBe(true);
  first.child.kill("SIGKILL");
  await vi.waitFor(() => expect(isRunning(workerd)).toBe(false), 10_000);

  const second = await serve(["--port", new URL(first.url).port]);
  expect(await createClient(second.url).win(win.id)).toMatchObject(win);
});

it("makes a signing secret once, for its owner's eyes only", async () => {
  const file = join(folder, ".wrangler/state/signing-secret");
  const first = await serve();
  const secret = readFileSync(file, "utf8");
  expect([secret.length, statSync(file).mode & 0o077]).toEqual([43, 0]);
  first.child.kill();
  await first.ended;

  const second = await serve();
  expect(readFileSync(file, "utf8")).toBe(secret);
  expect(first.output() + second.output()).not.toContain(secret);
});

it("takes the admin secret and the cap from the environment", async () => {
  const { url } = await serve([], { env: { ADMIN_SECRET: "open sesame", DAILY_WIN_CAP: "1" } });
  const { id } = await createClient(url).submitWin(GAME);
  await expect(createClient(url, { player: crypto.randomUUID() }).submitWin(GAME)).rejects.toMatchObject({
    code: "cap-reached",
  });
  const removal = await fetch(`${url}/v1/admin/wins/${id}`, {
    method: "DELETE",
    headers: { Authorization: "Bearer open sesame" },
  });
  expect(removal.status).toBe(204);
});

it("serves the widget and the reference to every origin", async () => {
  const { url } = await serve();
  for (const [path, type] of [
    ["widget.js", "javascript"],
    ["openapi.json", "json"],
    ["docs", "html"],
    ["docs.css", "css"],
  ]) {
    const { status, headers } = await fetch(`${url}/${path}`);
    expect([status, headers.get("Access-Control-Allow-Origin"), headers.get("Content-Type")]).toEqual([
      200,
      "*",
      expect.stringContaining(type),
    ]);
  }
  expect((await fetch(`${url}/docs`)).headers.get("Content-Security-Policy")).toMatch(
    /default-src 'none'.*frame-ancestors 'none'/,
  );
});

describe("stops with the cause", () => {
  async function expectFailure(run: ReturnType<typeof serve>, cause: string) {
    const { url, ended, output } = await run;
    expect(url).toBeNull();
    expect([await ended, output()]).toEqual([2, expect.stringContaining(cause)]);
  }

  it("if the port is taken", async () => {
    const { port } = new URL((await serve()).url);
    await expectFailure(serve(["--port", port]), `Port ${port} is already in use`);
  });

  it.each([
    [["--port", "http"], "A port is a whole number"],
    [["--host", ""], "Expected an address"],
    [["--public-url", "example.org"], "Expected a URL"],
    [["--public-url", "https://example.org/cards"], "a host of its own, with no path"],
    [["--library", "nowhere"], "nowhere holds no library"],
    [["--state", "library/spider-1.tsv"], "The database in library/spider-1.tsv cannot be used"],
  ])("given %j", (flags, cause) => expectFailure(serve(flags), cause));

  it.each([
    [[{ ...NUMBER_ONE, seed: 99 }], "the solution of seed 99 is not a canonical log that wins"],
    [[NUMBER_ONE, { ...NUMBER_ONE, seed: GAME.seed, solution: moves }], "number 1 is there twice"],
  ])("if the library is wrong (%#)", async (deals, cause) => {
    writeDeals(join(folder, "library"), variant, deals);
    await expectFailure(serve(), cause);
  });

  it.each([
    [{ DAILY_WIN_CAP: "many" }, 'DAILY_WIN_CAP must be a whole number, not "many"'],
    [{ NEW_LEAGUES: "of" }, "NEW_LEAGUES must be on or off"],
    [{ PRIVACY_URL: "example.org/privacy" }, "PRIVACY_URL must be an http or https URL"],
  ])("given the settings %j", (env, cause) => expectFailure(serve([], { env }), cause));

  it("if the state folder is in use, under any name, and the first goes on", async () => {
    const { url } = await serve();
    symlinkSync(join(folder, ".wrangler/state"), join(folder, "alias"));
    await expectFailure(serve(["--state", "alias"]), "The state folder alias is in use by another serve");
    expect(await createClient(url).submitWin(GAME)).toMatchObject({ moveCount: 106 });
  });

  function databaseFile() {
    cpSync(join(import.meta.dirname, "released/1.0/state"), join(folder, "state"), { recursive: true });
    const d1 = join(folder, "state/v3/d1/miniflare-D1DatabaseObject");
    return join(d1, readdirSync(d1)[0]);
  }

  it.each([
    ["from its start", 0],
    ["in its last page", -4096],
  ])("if the database is corrupt %s, and leaves it as it is", async (_, start) => {
    const file = databaseFile();
    const damaged = readFileSync(file);
    damaged.subarray(start).fill("garbage");
    writeFileSync(file, damaged);
    const run = await serve(["--state", "state"]);
    await expectFailure(run, "The database in state cannot be used: it is corrupt");
    expect(run.output().trim().split("\n")).toHaveLength(1);
    expect(readFileSync(file).equals(damaged)).toBe(true);
  });

  it("if the database is read-only", async () => {
    chmodSync(databaseFile(), 0o444);
    await expectFailure(serve(["--state", "state"], { obeysPermissions: true }), "it is read-only");
  });

  it("if workerd dies", async () => {
    const run = await serve();
    process.kill(workerdOf(run), "SIGKILL");
    expect([await run.ended, run.output()]).toEqual([2, expect.stringContaining("workerd has stopped")]);
  });

  it("if a later release has migrated the database", async () => {
    await withDatabase(join(folder, "state"), (d1) =>
      d1.prepare("insert into d1_migrations (name) values ('9999_later.sql')").run(),
    );
    await expectFailure(serve(["--state", "state"]), "9999_later.sql is from a later release");
  });

  it("if Miniflare is not installed", async () => {
    cpSync("dist", join(folder, "dist"), { recursive: true });
    cpSync("package.json", join(folder, "package.json"));
    mkdirSync(join(folder, "node_modules"));
    for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
      symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
    }
    await expectFailure(serve([], { cli: join(folder, "dist/cli/main.js") }), "serve needs Miniflare");
  });
});
