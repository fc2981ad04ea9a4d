// Installs the package outside the checkout, from `npm pack` and from git, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startService } from "./service.js";

const CHECKOUT = resolve(import.meta.dirname, "..");
const EXPORTS = { engine: "replay", solver: "solve", client: "createClient", widget: "SolitaireTable" };
const PATHS = ["/", "/site/site.css", "/widget.js", "/embed", "/docs", "/deals/spider-4/1"];

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function install(project: string, source: string): void {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const reactTypes = `@types/react@${readJson(CHECKOUT, "package.json").devDependencies["@types/react"]}`;
  run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source, reactTypes);
}

function checkExports(project: string): void {
  for (const [entry, name] of Object.entries(EXPORTS)) {
    const program = `import { ${name} } from "daily-solitaire/${entry}"; console.log(typeof ${name});`;
    assert.equal(run(project, process.execPath, "--input-type=module", "--eval", program).trim(), "function");
  }
  const installed = join(project, "node_modules", "daily-solitaire");
  const manifest = readJson(installed, readJson(installed, "package.json").customElements);
  assert.equal(manifest.modules[0].declarations[0].tagName, "solitaire-table");
}

/** Without skipLibCheck, so that the package's own declarations are checked too. */
function checkTypes(project: string): void {
  copyFileSync(join(CHECKOUT, "tests/package/consumer.tsx"), join(project, "consumer.tsx"));
  for (const module of ["nodenext", "preserve"]) {
    const compilerOptions = {
      module,
      target: "es2022",
      jsx: "react-jsx",
      strict: true,
      noEmit: true,
      types: [],
    };
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["consumer.tsx"] }),
    );
    execFileSync("npx", ["tsc", "--project", project], { cwd: CHECKOUT, stdio: "inherit" });
  }
}

async function checkService(project: string): Promise<void> {
  const deal = run(project, "npx", "--no", "daily-solitaire", "deal", "paeckchen", "--seed", "1", "--json");
  assert.match(deal, /"JH"/);

  const service = await startService({
    cli: join(project, "node_modules/.bin/daily-solitaire"),
    cwd: project,
  });
  try {
    for (const path of PATHS) assert.equal((await fetch(service.url + path)).status, 200, path);
    copyFileSync(join(CHECKOUT, "examples/solve-daily.js"), join(project, "solve-daily.js"));
    assert.match(run(project, process.execPath, "solve-daily.js", service.url), /^Won spider-2/);
  } finally {
    await service.stop();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "daily-solitaire-package-"));

function packed(): string {
  const printed = run(CHECKOUT, "npm", "pack", "--silent", "--pack-destination", scratch);
  return join(scratch, printed.trim().replace(/^.*\n/s, ""));
}

/** Commits the files as they are now to a repository of its own, so that uncommitted work is checked too. */
function committed(): string {
  const repository = join(scratch, "daily-solitaire.git");
  run(scratch, "git", "init", "--quiet", "--bare", repository);
  const settings = ["user.name=check", "user.email=check@localhost", "commit.gpgsign=false"];
  const git = ["--git-dir", repository, "--work-tree", CHECKOUT, ...settings.flatMap((each) => ["-c", each])];
  run(CHECKOUT, "git", ...git, "add", "--all");
  run(CHECKOUT, "git", ...git, "commit", "--quiet", "--no-verify", "--message", "Check the package");
  return `git+${pathToFileURL(repository)}`;
}

try {
  for (const [name, source] of Object.entries({ pack: packed, git: committed })) {
    const project = join(scratch, name);
    console.log(`Installing from ${name}…`);
    install(project, source());
    checkExports(project);
    checkTypes(project);
    await checkService(project);
    console.log(`From ${name}: the exports import and type-check, and the service runs with its library.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
