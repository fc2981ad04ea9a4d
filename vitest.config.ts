import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

const ON_TEST_DATE = "tests/support/setup.ts";

export default defineConfig({
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{worker,browser,service,slow}/**"],
          setupFiles: [ON_TEST_DATE],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "slow",
          include: ["tests/{service,slow}/**/*.test.ts"],
          setupFiles: [ON_TEST_DATE],
          testTimeout: 120_000,
        },
      },
      {
        plugins: [
          cloudflareTest(async () => ({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { MIGRATIONS: await readD1Migrations("migrations") } },
          })),
        ],
        test: {
          name: "worker",
          include: ["tests/worker/**/*.test.ts"],
          // Each file empties D1 for itself, and a new isolate would import the whole Worker again.
          isolate: false,
          setupFiles: [ON_TEST_DATE, "tests/worker/support/setup.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
