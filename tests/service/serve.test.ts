import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { writeDeals } from "../../cli/library/files.js";
import { withDatabase } from "../../cli/service/database.js";
import { createClient } from "../../client/index.js";
import vectors from "../engine/vectors.json";

const { variant, seed, moves } = vectors.logs[0];
const GAME = { variant, seed, moves };
const NUMBER_ONE = {
  seed,
  number: 1,
  date: null,
  status: "winnable",
  difficulty: "easy",
  signal: 1,
  solution: moves,
};

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  writeDeals(join(folder, "library"), variant, [{ ...NUMBER_ONE, ...otherWin() }]);
});

afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

/** A library must not hold GAME itself, whose log would then count as assisted. */
function otherWin() {
  const other = vectors.logs.find(
    (log) => log.variant === variant && log.result === "won" && log.seed !== seed,
  );
  return { seed: other.seed, solution: other.moves };
}

/** Runs `serve` as the leader of a process group, until it is ready (with a `url`) or has ended. */
async function serve(flags: string[] = [], { cli = "dist/cli/main.js", env = {} } = {}) {
  const args = [resolve(cli), "serve", "--port", "0", "--library", "library", ...flags];
  const child = spawn(process.execPath, args, {
    cwd: folder,
    detached: true,
    env: { ...process.env, ...env },
  });
  const ended = once(child, "close").then(([code]) => code);
  const killAll = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    return ended;
  };
  onTestFinished(killAll);

  let output = "";
  const ready = new Promise<string>((found) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const url = /is at (\S+)\n/.exec(output)?.[1];
        if (url) found(url);
      });
    }
  });
  const url = await Promise.race([ready, ended.then(() => null)]);
  return { url, child, ended, killAll, output: () => output };
}

it.each(["SIGINT", "SIGTERM"])("stops cleanly on %s, and has its wins after a restart", async (signal) => {
  const first = await serve();
  const win = await createClient(first.url).submitWin(GAME);
  first.child.kill(signal);
  expect(await first.ended).toBe(0);
  await vi.waitFor(() => expect(fetch(first.url)).rejects.toThrow(), 10_000);

  const second = await serve();
  expect(await createClient(second.url).win(win.id)).toEqual({ ...win, moves });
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
  for (const win of acknowledged) expect(await client.win(win.id)).toMatchObject(win);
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
    const { ended, output } = await run;
    expect([await ended, output()]).toEqual([2, expect.stringContaining(cause)]);
  }

  it("if the port is taken", async () => {
    const { port } = new URL((await serve()).url);
    await expectFailure(serve(["--port", port]), `Port ${port} is already in use`);
  });

  it.each([
    [["--port", "http"], "A port is a whole number"],
    [["--library", "nowhere"], "nowhere holds no library"],
    [["--state", "library/spider-1.tsv"], "The database in library/spider-1.tsv cannot be used"],
  ])("given %j", (flags, cause) => expectFailure(serve(flags), cause));

  it.each([
    [[{ ...NUMBER_ONE, seed: 2 }], "the solution of seed 2 is not a canonical log that wins"],
    [[NUMBER_ONE, { ...NUMBER_ONE, ...otherWin() }], "number 1 is there twice"],
  ])("if the library is wrong (%#)", async (deals, cause) => {
    writeDeals(join(folder, "library"), variant, deals);
    await expectFailure(serve(), cause);
  });

  it("if workerd dies", async () => {
    const run = await serve();
    const processes = execFileSync("ps", ["-A", "-o", "ppid=,pid="], { encoding: "utf8" });
    const [, workerd] = new RegExp(`^ *${run.child.pid} +(\\d+)`, "m").exec(processes);
    process.kill(Number(workerd), "SIGKILL");
    await expectFailure(run, "workerd has stopped");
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
